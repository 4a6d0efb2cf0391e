command-gm-seal = Switch fudge and karma off here, and make every public roll provable
command-gm-unseal = End the seal, and post the proof of its rolls

seal-begun = 🔒 **{ $gm } has sealed this table.** Fudge and karma are off, and a secret seed now decides every public roll.
    Commitment: `{ $commitment }`
    -# `/gm unseal` posts the seed, with which anyone can check each numbered roll. A seal lasts for up to { $most } rolls.
seal-already = This table is sealed already. `/gm show` has its commitment, and `/gm unseal` ends it.
seal-none = This table isn't sealed. `/gm seal` seals it.
seal-in-view = Your players can't see this thread. Type that in { $table }.
seal-shown = 🔒 It is sealed, with { $rolls ->
        [0] no roll
        [one] one roll
       *[other] { $rolls } rolls
    } so far. Fudge and karma are off.
    Commitment: `{ $commitment }`
seal-shown-none = It isn't sealed.
seal-holds-influence = 🔒 { $table } is sealed, so fudge and karma are off. What is armed waits for `/gm unseal`.
seal-unreadable = Written out, that roll is too long for this sealed table's proof. Split it into two.
seal-not-this-thread = 🔓 This thread is a table of its own now, and the seal of { $table } no longer covers it.

## The proof

seal-ended = 🔓 **{ $gm } has unsealed this table.**
seal-closed = 🔓 **This table's seal has ended**, because its GM no longer runs it.
seal-full = 🔓 **This table's seal has ended**, because its proof is full. `/gm seal` starts a new one.
seal-restored = 🔓 **This table's seal has ended**, because my host restored a backup. Rolls made after that backup aren't in this proof. `/gm seal` starts a new one.
seal-lost = 🔓 **Your table's seal has ended**, because its channel is gone.
seal-ends-too = 🔓 That ends its seal. I post the proof at the table, and `/gm show` has it too.
seal-would-end = 🔓 Its seal ends too, and the proof is posted.
seal-proof = { $rolls ->
        [0] No roll was made under the seal.
        [one] One roll was made under the seal.
       *[other] { $rolls } rolls were made under the seal.
    }
    Seed: `{ $seed }`
    Commitment: `{ $commitment }`
    -# `tablekeep verify proof.json` recomputes every die. A roll without 🔒 cannot be checked.
seal-proof-file = The seed, the commitment and every sealed roll
seal-get-proof = Send me the proof
seal-proof-again = 🔓 **The proof of a seal that has ended**
seal-proof-gone = I keep a proof for 30 days, in the channel of its table, and no longer have that one.
seal-latest = 🔓 The last seal here ended { $when }.
seal-server-full = This server's proofs have reached { $limit } MB, so I can't seal a roll of so many dice. Roll fewer, or roll it away from the sealed table. A proof is deleted 30 days after its seal ends.
seal-nearly-full = The seal has no room left for all of these rolls. The GM can end it with `/gm unseal`, and start a new one.
