command-foes = Prepare foes and encounters, from stat blocks. Only you see them.
    .file = A stat block as text, or a creature's JSON from Foundry

foes-guide =
    {""}**Foes**
    `/foes` keeps the stat blocks that you paste, and encounters made of them. In a fight, **Add foes** brings them in.

foes-heading = { $foes ->
    [0] You have no foes yet. Tap **New**, and paste a stat block.
   *[other] Your foes: { $foes }. Your encounters: { $encounters }.
}
foes-foe = Foe
foes-encounter = Encounter
foes-new-encounter = New encounter
foes-pick = Show one
foes-field-text = A stat block, or a sheet's lines
foes-field-optional = Only if the text doesn't say it
foes-field-groups = Your foes, one kind to a line
foes-groups-example =
    4 Goblin
    1d4 Wolf
    Assassin hidden
foes-exported = Here is { $name } as text. `/foes` with this file brings it back.
foes-delete-question = Delete { $name }? A running fight keeps its copy.

foes-gone = That has been deleted. `/foes` has your present ones.
foes-no-draft = That draft has been saved or has expired. **New** in `/foes` opens the form.
foes-which-game = That is no stat block that I know. I read those of Ilaris, The Dark Eye, D&D and Pathfinder, with the name on the first line. Choose the game, and I'll try it as that or as a sheet's lines.
foes-needs-name = It needs a name.
foes-name-taken = You already have a foe or an encounter called { $name }. Choose another name, or edit that one.
foes-too-many = You can have { $foes } foes and { $encounters } encounters. Make room with **Delete** in `/foes`.
foes-too-large = A foe's lines can have { $limit } characters, and this one has more. Leave out rolls that it won't need.
foes-bad-groups = An encounter has 1 to { $limit } lines, such as `4 Goblin`.
foes-unknown-foe = { $line } names none of your foes. Write its name as `/foes` lists it.
foes-bad-count = { $line } must start with a number from 1 to { $limit }, or with dice such as `1d4`.
foes-mixed-games = The foes of an encounter must be of one game.
