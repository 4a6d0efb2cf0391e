# Why the playground's stand-in for Discord's client does not send a line.
client-no-command = there is no /{ $name }
client-needs-subcommand = /{ $name } needs one of these after it: { $known }
client-wrong-type =
    { $name } takes { $wanted ->
        [integer] a whole number
        [boolean] true or false
        [user] a person, as @Name
       *[role] a role, as @Name
    }
client-no-option = no option is left for "{ $text }"
client-name-the-option = name the option that "{ $text }" is for: { $known }
client-given-twice = { $name } is given twice
client-needs-value = { $name } needs a value: put "{ $name }:" before it
client-no-choice = { $name } takes one of these: { $known }
client-out-of-range = { $name } takes a number from { $least } to { $most }
client-too-long = { $name } takes at most { $most } characters
client-not-here = /{ $name } is not offered here
client-not-permitted = /{ $name } is offered only to people with more permissions
client-archived = this thread is archived: write a message to reopen it
