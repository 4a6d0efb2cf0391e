blades-help =
    Blades in the Dark
    `2b` rolls two dice, and the highest counts: 6 is a success, 4 or 5 mixed, and less a failure. Two sixes are a critical.
    `(2+1)b` adds a die for a push or an assist.
    `0b` rolls two dice and takes the lower.
    `/odds 3b` shows what another die would buy you.
