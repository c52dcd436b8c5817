language = en
# How numbers and dates are written. The value is only an example.
notation = 1,234.5
    .thousands = ,
    .decimal = .
    .date = { $year }-{ $month }-{ $day }
    .short-date = { $month }-{ $day }
game-name = Windfall
game-tagline = Falling fruit, flat and in 3D

## Menus

menu-play = Play
menu-continue = Continue { $mode }
menu-daily = Daily game
menu-online = Online
menu-puzzles = Puzzles
menu-records = Records
menu-settings = Settings
menu-quit = Quit
menu-open-file = Open a game file
menu-back = Back
menu-other-games = Other games
part-missing = That could not be loaded. Please try again.

# What the keys at the foot of a menu do.
does-choose = Choose
does-go = Go
does-back = Back
does-open = Open
does-change = Change
does-options = Options
does-play = Play
does-continue = Continue
does-add = Add another
does-remove = Remove one
does-use = Use
does-done = Done
does-paste = Paste
does-forget = Forget
does-bring-forward = Bring a board forward
does-pause = Pause
does-step = Step
does-skip = Skip
does-speed = Speed
does-take-over = Take over

modes-title = Choose a game
modes-play = Play { $mode }
modes-so-far = So far
modes-continue = Continue the saved game
modes-guide = How to play
modes-race = Race others…
modes-players = Players…
modes-left-player = Left player
modes-right-player = Right player
modes-practice = Practice
    .off = Off
    .on = On
    .weightless = No gravity
    .notice = Practice: undo and hints, but no high score.
best = Best
best-none = Not set yet
guide-title = How to play { $mode }

group-flat = Flat
group-solid = 3D
group-modern = Modern
group-rivals = Rivals
custom-open = Custom rules…
custom-title = Custom rules for { $mode }
custom-changed = { $count } changed
custom-standard = Standard rules
    .help = Puts every rule below back. Games under other rules have high scores of their own.
custom-saved = A set that you saved. It serves every modern mode, and versus.
custom-in-force = In use
custom-save = Save these rules…
    .help = Keeps them under a name, for this mode and the others.
custom-name = Name these rules
    .advice = A set that already has the name is replaced.
    .does = Save
    .full = There are { $most } sets already. Forget one first.

seats-versus = Who plays?
seats-race = A race in { $mode }
seats-count = Players
seats-seat = Player { $number }
seats-advice = Two people can share the keyboard, and each further one needs a gamepad. Settings has handling for each.
seats-advice-touch = One person plays by touch. Anyone else needs a keyboard or a gamepad, or can join you online.
seat-person = Person
seat-keys-touch = Person
seat-keys = Keyboard
seat-gamepad = Gamepad
seat-bot1 = Bot 1, easy
seat-bot2 = Bot 2
seat-bot3 = Bot 3
seat-bot4 = Bot 4
seat-bot5 = Bot 5, hard

## An outside bot, which only those who have named one see

seat-engine = Engine
name-engine = Engine
rival-engine = An engine
engine-needs-modern = An engine can play only Modern rules. Change the rules, or who plays.
engine-needs-standard = An engine cannot be told of the custom rule "{ $rule }". Put it back, or change who plays.
engine-stand-in = No engine is named, so { $bot } plays its seat.
