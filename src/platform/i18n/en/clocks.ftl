command-clock = Post a progress clock or a counter, or list this channel's
    .name = A new name makes a clock, and a known one posts it again
    .size = 2 to 12 segments, 4 by default. A larger one shows as a number.
    .hidden = Keep it to yourself. False reveals it.
    .value = How full it is

clock-guide =
    {""}**Clocks**
    `/clock name:Alarm size:6` posts `Alarm ○○○○○○`, which you and the GM can turn. `/clock name:AsP size:35 value:35` counts astral points. `/clock` lists this channel's.

clock-delete = Delete
clock-deleted = -# Deleted: { $clock }
clock-list = Clocks in this channel
clock-post = Post one again…
clock-none = This channel has no clocks. `/clock name:Alarm size:6` makes one.
clock-gone = That clock has been deleted. `/clock` lists those that are left.
clock-not-yours = Only { $maker } and this table's GM can change that clock.
clock-bad-name = A clock needs a name of up to { $limit } characters, as in `/clock name:Alarm size:6`.
clock-overfull = That clock only goes up to { $size }. Give a smaller `value` or a larger `size`.
clock-too-many = A channel holds { $limit } clocks. `/clock` lists them, so that you can delete one.
clock-name-is-open = There is an open clock of that name. Delete it first, or choose another name.
clock-too-many-of-yours = One person can keep { $limit } clocks. `/clock` lists those of a channel, and **Delete** under one makes room.
