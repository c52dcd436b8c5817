# Every word that the window shows, in English. docs/architecture.md says how words are looked up.

language = en
game-name = Windfall
game-tagline = Falling fruit, flat and in 3D

## Modes. The last three lines of each go under its guide's three pictures.

mode-fruit = Fruit
    .blurb = Line up three of a fruit, any way round, or fill a row.
    .before = Every piece is made of fruit. Move it and turn it as it falls.
    .during = Three of a kind in a row, a column or a diagonal burst. So does a full row.
    .after = What was above drops down. If that makes a new line, the chain scores more.
mode-harvest = Harvest
    .blurb = Fruit made for chains. Stack it up, then set it all off at once.
    .before = Pieces come apart as they land. Rings show which fruit would burst.
    .during = Three of a kind in any line burst, and crack the stones beside them.
    .after = What falls may burst too. Each step of a chain pays far more than the last.
mode-classic = Classic
    .blurb = Seven shapes. Fill a row and it vanishes.
    .before = Move and turn each piece as it falls. The outline shows where it will land.
    .during = A row with no gap vanishes. Several at once score far more.
    .after = Every ten rows it gets faster. It ends when a piece has no room.
mode-box = Box
    .blurb = Pack a box in 3D. Cover a whole layer and it vanishes.
    .before = Arrows move the brick as you see it. The glassy copy is where it will land.
    .during = Cover a whole layer and it vanishes. The map from above shows the gaps.
    .after = Clear enough layers to win. Drag with the mouse to see round the back.
    .before-touch = Drag to move the brick as you see it. The glassy copy is where it will land.
    .after-touch = Clear enough layers to win. Drag with two fingers to see round the back.
mode-can = Can
    .blurb = A glass can, a hundred layers tall. Fill a layer and it vanishes.
    .before = Bricks fall a hundred layers. Steer by the glassy copy where each will land.
    .during = A hundred cubes make a layer, and a full layer vanishes.
    .after = The slim view at the side shows the whole can. Zoom out to see it all.
mode-orchard = Orchard
    .blurb = Fruit in 3D. Line up three across, along or upward, or fill a layer.
    .before = Every cube is a fruit. Move and turn the brick about any axis.
    .during = Three of a kind in a straight line burst: across, along or upward.
    .after = What was above drops down, and may start a chain. Full layers vanish too.
mode-marathon = Marathon
    .blurb = Modern rules, with hold and spins. It speeds up every ten rows.
    .before = Pieces come in bags of seven. You see five ahead, and may hold one for later.
    .during = Four rows at once, spins and unbroken combos score the most.
    .after = It speeds up every ten rows. A landed piece can still move for half a second.
mode-sprint = Sprint
    .blurb = Clear the rows as fast as you can.
    .before = Only the clock counts. Stack flat, and keep one column open.
    .during = Every row brings the goal nearer, one at a time or four.
    .after = Use as few keys as you can. A finesse fault is a piece that took more.
mode-ultra = Ultra
    .blurb = Score all you can in two minutes.
    .before = You have two minutes. Points count, and rows alone do not.
    .during = Hard clears one after another are back-to-back, and score half as much again.
    .after = Emptying the whole board earns a large bonus.
mode-dig = Dig
    .blurb = Dig through the grey rows as fast as you can.
    .before = The well starts with grey rows, each with one gap.
    .during = Plug the top gap to clear that row. Try not to cover the next one.
    .after = More rise from below until you have dug them all.
mode-versus = Versus
    .blurb = Play a friend or a bot. What you clear rises under your rival.
    .before = Both players get the same pieces, and neither waits for the other.
    .during = Each row that you clear is sent across.
    .after = It rises under your rival at once. Whoever runs out of room loses the round.

option-level = Starting level
option-kicks = Wall kicks
option-size = Width and depth
option-height = Height
option-bricks = Bricks
option-rules = Rules
option-rounds = Rounds to win
option-left-level = Left player's level
option-right-level = Right player's level
option-rows = Rows to clear
option-dig = Rows to dig
option-layers = Layers to clear

option-is = { $option }: { $value }
list-separator = ,{ " " }
value-true = On
value-false = Off
value-same = Same
value-endless = Endless
value-instant = Instant
value-classic = Classic
value-fruit = Fruit
value-harvest = Harvest
value-modern = Modern
value-box = Box
value-flat = Flat
value-solid = Solid
value-can = Can
unit-percent = { $value }%
unit-ms = { $value } ms
unit-times = { $value }×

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

## Beside the well

panel-next = Next
panel-hold = Hold
panel-keys = Keys
panel-above = From above
panel-above-touch = Above
panel-gaps = Gaps
panel-turns = Turns
advice-camera = Drag to look round, scroll to zoom
advice-map = A dot is a covered gap
brick-height = The brick is { $layers } layers up
hint-hold-first = Hold first

figure-score = Score
    .best = Score · best { $best }
    .beaten = Score · new best!
figure-level = Level
figure-rows = Rows
figure-layers = Layers
figure-chain = Longest chain
figure-chain-touch = Best chain
figure-time = Time
    .best = Time · best { $best }
figure-time-left = Time left
figure-pieces = Pieces
figure-pace = Pieces/s
figure-presses = Keys/piece
figure-faults = Finesse faults
figure-picked = Fruit picked
figure-attack = Attack
figure-wins = Wins
figure-rounds-won = Rounds won
figure-round-score = Score this round
chart-pace = Pieces a second

clear-1 = Single
clear-2 = Double
clear-3 = Triple
clear-4 = Quad
clear-5 = Landslide
spin-mini = Mini T-spin { $multiple }
spin-full = T-spin { $multiple }
callout-chain = Chain ×{ $step }
forecast-chain = ×{ $steps }
floor-rises = Floor rises in { $seconds }
callout-combo = Combo ×{ $combo }
callout-back-to-back = Back-to-back
callout-emptied = All clear!
callout-level = Level { $level }

name-you = You
name-left = Left
name-right = Right
name-player = Player { $number }
name-recording = Recording
name-again = { $name } ({ $number })
name-guest = Guest
name-away = { $name } (away)
# The letter tells equal bots apart, and is otherwise empty.
name-bot = Bot { $strength }{ $letter }
    .letters = abcdefgh
seat-out = Out
seat-finished = Finished
place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
aim-aimInTurn = Attacking each in turn
aim-aimAttacker = Attacking your last attacker
aim-aimLeader = Attacking the leader

## During and after a game

countdown-continue = Your game carries on in
hold-to-quit = Hold { $key } to quit
hold-to-restart = Hold { $key } to restart
sound-off = Sound off
sound-on = Sound on
lighting-flat = Flat lighting (face normals)
lighting-smooth = Smooth lighting (averaged vertex normals)
bot-forfeit = { $name } has failed, and forfeits: { $cause }
only-bots = Only bots are left. Watch them, or pause to end the round.

paused = Paused
pause-resume = Resume
pause-restart = Restart
pause-end-round = End the round
pause-show-hint = Show a hint
pause-hide-hint = Hide the hint
saved-so-far = { $mode }, saved so far
not-saved-full = Not saved: the disk is full
not-saved-readOnly = Not saved: the disk is read-only
not-saved-busy = Not saved yet: the file is in use
not-saved-newer = Not saved: a newer version has the file
not-saved-other = Not saved: the file cannot be written

ending-over = Game over
ending-best = A new best!
ending-draw = A draw
ending-round = { $name } won the round
ending-match = { $name } won the match
ending-race = { $name } won the race
ending-time = Time's up
    .cause = You lasted to the end.
ending-goal = You did it!
    .rows = Rows cleared: { $count }
    .layers = Layers cleared: { $count }
loss-blocked = { $name } had no room for the next piece.
loss-lockedOut = { $name } locked a piece above the top.
loss-buried = { $name } got pushed out of the top by garbage.
loss-resigned = { $name } stopped playing.

result-next-round = Next round
result-rematch = Rematch
result-again = Play again
result-watch = Watch the replay
result-add-name = Add a name
    .selected = Press { $key } to add a name
    .selected-touch = Add a name
result-change-name = Change the name
    .selected = Press { $key } to change the name
    .selected-touch = Change the name
result-typing = Type your name, or pick letters with the arrows. Enter keeps it.
top-ten = Top ten
top-ten-missed = Top ten (this game is not in it)
rivals = Wins and losses, in rounds
    .won = Won
    .lost = Lost
    .drawn = Drawn
rival-against = Against { $rival }
rival-tally = { $wins } won, { $losses } lost
rival-person = A person
rival-remote = People online
rival-recording = A recording
rival-bot1 = Bot 1
rival-bot2 = Bot 2
rival-bot3 = Bot 3
rival-bot4 = Bot 4
rival-bot5 = Bot 5

replay-over = This game is over here. Go back a little to take over.

## The daily game, medals and the profile

daily-play = Play today's game
daily-continue = Carry on with today's game
daily-again = Play it again, for fun
daily-copy = Copy the result
daily-copied = Your result is copied. Paste it to a friend.
daily-advice = Three minutes, and the same pieces for everyone. Only your first try counts.
    .played = You have had today's try. A new game comes at midnight UTC.
daily-streak =
    { $days ->
        [0] No streak yet
        [one] Streak: 1 day
       *[other] Streak: { $days } days
    }
    .short =
        { $days ->
            [one] 1 day
           *[other] { $days } days
        }
daily-share = Windfall, { $date }: { $mode }
    .score = Score: { $score }
    .chain = Longest chain: { $chain }
    .rows = Rows: { $lines }
    .layers = Layers: { $lines }

medal-1 = Bronze
    .won = A bronze medal!
    .best = A new best, and bronze!
medal-2 = Silver
    .won = A silver medal!
    .best = A new best, and silver!
medal-3 = Gold
    .won = A gold medal!
    .best = A new best, and gold!

profile = Profile
profile-games = Games finished
profile-time = Time played
    .value = { $hours } h { $minutes } min
profile-lines = Rows and layers cleared
profile-fruit = Fruit picked
profile-chain = Longest chain
profile-stars = Journey stars
profile-medals = Medals
profile-streak = Daily games in a row
profile-best = Best in { $mode }
profile-chart = Minutes played each day

## Online

online-host = Host a game
    .note = Opens a room on this computer, for anyone on your network. It closes when you leave.
    .home = Opens a room on this server, for anyone who has its link.
online-join = Join a game
    .note = Type or paste the link or the code that a friend has given you.
    .advice = Type or paste a room's link or code. A server's address alone opens a new room there.
    .does = Join
    .searching = Looking for that room…
    .unknown = No room with that code is on this network or on a server that you have used. Ask for the whole link.
    .unreadable = That is neither a link nor a code. A code has eight letters and digits, such as CFHJ-KL23.
online-nearby = Join { $name }
    .empty = Join an empty room
    .note = A room on your network.
online-nobody = No rooms on this network yet
    .note = A room that someone nearby opens will appear here.
online-server = Host on { $server }
    .note = Opens a room on that server, which goes on if you leave.
online-name = Your name
    .note = What the others in a room see, and what goes on your high scores.
    .advice = Type your name.
    .does = Keep it
online-menu = Menu
    .note = An online round does not pause
    .back = Back to the round
online-no-pause = An online round does not pause. It goes on while you are away.
online-next-round = The next round starts in a moment.
online-to-lobby = Back to the lobby
line-down = The connection is lost. Trying again for { $seconds } s, while your board plays on.

lobby-title = Lobby
lobby-opening = Opening a room…
lobby-connecting = Connecting…
lobby-code = Room code
lobby-ready = I'm ready
lobby-unready = I'm not ready
lobby-watch = Watch the round
lobby-copy = Copy the link
lobby-copied = The link is copied. Paste it to a friend.
lobby-say = Say something…
lobby-game = Choose the game…
lobby-bot = Add a bot…
lobby-remove = Remove a player…
lobby-stand = Only watch
lobby-sit = Take a seat
lobby-leave = Leave the room
lobby-state = Waiting
    .seats = Waiting for players. Invite a friend, or add a bot.
    .ready = It starts when everyone is ready.
    .playing = A match is being played.
    .closing = The server is stopping, and will start no more rounds.
    .down = The connection is lost. Trying again…
choice-mode = Game
member-host = { $name } (host)
member-free = Free seat
member-ready = Ready
member-unready = Not ready
member-playing = Playing
member-watching = Watching
member-queueing = Next up
member-away = Away
member-more = and { $count } more
bots = Add a bot
    .note = It is always ready
removal = Remove
    .note = They leave the room at once
closing = Leave?
    .note = The room closes for everyone
    .stay = Stay
    .close = Close the room
phrases = Say
    .note = Everyone in the room sees it
phrase-said = { $name }: { $phrase }
phrase-hello = Hello!
phrase-goodLuck = Good luck!
phrase-wellPlayed = Well played!
phrase-nice = Nice one!
phrase-oops = Oops!
phrase-thanks = Thanks!
phrase-again = Another?
phrase-wait = One moment
phrase-bye = Bye!

failure-unreachable = Nothing answers at that address: { $cause }
failure-notAServer = What answers at that address is not a Windfall server.
failure-noSuchRoom = That server has no such room.
failure-refused = The server said no: { $cause }
failure-cannotHost = A room cannot be opened on this computer: { $cause }
failure-cannotBrowse = This network cannot be searched: { $cause }

refusal-updateClient = Update your game: it speaks version { $client } of online play, and the server { $server }.
refusal-updateServer = The server needs updating: it speaks version { $server } of online play, and your game { $client }.
refusal-noSuchRoom = There is no such room. It may have closed, or the code may be mistyped.
refusal-roomFull = That room is full.
refusal-serverFull = That server is full. Try again later.
refusal-tooManyConnections = That server has too many connections from your address.
refusal-tooManyTries = Too many wrong codes have been tried from your address. Wait a minute.
refusal-tooManyMessages = The server closed the connection, as your game sent it too much.
refusal-messageTooLarge = The server closed the connection, as a message was too large.
refusal-readsTooSlowly = The server closed the connection, as it could not keep up.
refusal-serverClosing = The room has closed.
refusal-badMessage = Your game and the server could not understand each other.
refusal-removed = The host has removed you from the room.
refusal-seatLost = You were away for too long, and your seat has been given up.
refusal-replaced = Your seat has been taken up somewhere else.
refusal-unreachable = The room cannot be reached. Check the link and your connection.
refusal-lineLost = The connection was lost, and did not come back in time.
refusal-left = You have left the room.
refusal-clockBehind = Your game fell behind the server's clock, so some keys did not count.
refusal-clockAhead = Your game ran ahead of the server's clock, so some keys did not count.
refusal-garbageIgnored = Garbage reached you late, so the server has put your board right.
refusal-badKeys = The server refused some keys, and has put your board right.
refusal-hostOnly = Only the host can do that.
refusal-matchInPlay = That must wait until the match is over.
refusal-peopleStillPlaying = People are still playing this round.
refusal-badGame = The server does not have that game.
refusal-noFreeSeat = Every seat is taken.
refusal-seatsTaken = { $taken } seats are taken. Remove a player first.
refusal-noSuchMember = That player has already left.
refusal-tooManyBots = The server is running all the bots that it can.
refusal-tooManyPhrases = Wait a moment before saying more.
refusal-outOfStep = Your copy of that round differs from the server's, whose result stands.

## Records

records-show = Show
    .rivals = Wins and losses, in rounds
    .best = Top ten
    .all = Every game
records-options = Options
records-standard = Standard
records-seed = Seed: { $seed }
records-newer = Newer games
records-older = Older games
records-unfinished = (unfinished)
records-unranked = (unranked)
progress =
    { $games ->
        [one] Progress over one game
       *[other] Progress over { $games } games
    }
progress-none = No finished games yet
record-note = { $mode }, { $date }
record-unseen = Once seen, it cannot be ranked
record-continue = Continue
record-watch = Watch
record-race = Race it
record-export = Export
record-exported = Saved as { $path }

## Stored data. A $cause is in the system's own words, and a $problem names a line of the settings file.

stored-cause = { $trouble ->
    [full] the disk is full
   *[other] { $cause }
}
stored-cannot-store = You can play, but scores and settings may not be kept. { $path }: { stored-cause }
stored-export-failed = { $path } cannot be written: { stored-cause }
stored-settings-damaged = The settings file was damaged, and is kept as { $aside }
stored-settings-newer = { $path } is from a newer Windfall and is left as it is; changes will not be kept
stored-settings-mistake = { $path }, { $problem }
stored-history-damaged = The history of games was damaged, and is kept as { $aside }
stored-recording-missing = That game cannot be read: its recording is missing
stored-recording-unreadable = That game cannot be read: { $cause }

## In a browser. The page's words are seen only where the game cannot start.

browser-cannot-store = You can play, but this browser will not keep your scores and settings.
browser-bad-address = The address was not understood: { $cause }
browser-bad-file = { $name }: { $cause }
browser-cannot = a page cannot do that, but it can join by a room's link
page-loading = Loading…
page-field = Text
page-no-script = The game needs JavaScript. Allow it for this page, and reload.
page-certificate = The game needs a secure connection, and this computer has made its own certificate for one, so your browser will warn you that the connection is not private. Choose Advanced or Show Details, and then go on to the site.
    .go = Go to the game
page-insecure = The game needs a secure connection. Open it at an address that begins with https.
page-no-gpu = This browser cannot draw Windfall
    .advice = The game needs WebGPU. Open this address in an up-to-date Chrome, Edge, Firefox or Safari, and see that graphics acceleration is on in its settings.
page-native = If you have Windfall installed, you can use it instead:
page-fault = Windfall has stopped
    .advice = Reload the page to carry on. If it stops again, update your browser.

## Settings. The help is also the comment in the settings file.

settings-sound = Sound
settings-picture = Picture
settings-handling = Handling
settings-keys = Keys
    .help = Choose the keys and gamepad buttons, and see which ones arrive.
settings-try = Try it
    .help = Plays in the small well with these values. A game keeps those that it began with.
    .running = Play with the keys for modern rules. { $key } stops.
settings-person = For
    .value = Person { $number }
    .help = People in one game count from the left. Each has the first person's values until they change them.

setting-music = Music
    .help = How loud the music should be.
setting-effects = Effects
    .help = How loud the effects should be.
setting-muted = Mute
    .help = Silences everything.
setting-fullScreen = Full screen
    .help = Fills the monitor.
setting-vsync = Vsync
    .help = Waits for the monitor: no tearing, but keys show a little later.
setting-width = Width
    .help = The window's last width; 0 lets the game choose.
setting-height = Height
    .help = The window's last height; 0 lets the game choose.
setting-landingOutline = Landing outline
    .help = Shows where the piece would land.
setting-smoothLighting = Smooth 3D lighting
    .help = Lights bricks by averaged vertex normals, not face normals.
setting-hollowBricks = Hollow bricks
    .help = Draws 3D bricks as wire cages that can be seen through.
setting-patterns = Patterns on pieces
    .help = Marks each shape, for when colours are hard to tell apart.
setting-reducedMotion = Reduced motion
    .help = No flying juice, sliding, turning or swinging.
setting-das = DAS
    .help = How long a direction is held before it repeats.
setting-arr = ARR
    .help = The time between repeats; 0 goes to the wall.
setting-softFactor = Soft drop
    .help = Modern rules: how many times faster a held soft drop falls.
setting-dasCut = DAS cut
    .help = Modern rules: repeats stop for this long after a turn or a new piece.
setting-initialTurn = Held turn
    .help = Modern rules: a turn key that is down turns the next piece too.
setting-initialHold = Held hold
    .help = Modern rules: the hold key, if down, holds the next piece too.
setting-softGuard = Soft drop guard
    .help = Modern rules: soft drop must be pressed again for each piece.
setting-hardGuard = Hard drop guard
    .help = Modern rules: hard drop is ignored for this long after a piece locks by itself.

## Keys

scheme-flat = Fruit, Classic
scheme-modern = Modern, Harvest
scheme-solid = 3D
scheme-flatLeft = Versus: left
scheme-flatRight = Versus: right
scheme-modernLeft = Modern versus: left
scheme-modernRight = Modern versus: right
scheme-solidLeft = 3D versus: left
scheme-solidRight = 3D versus: right
scheme-aiming = Versus for three or more
scheme-general = Everywhere

keys-title = Keys: { $scheme }
keys-held = Keys held
keys-advice = Hold several keys at once to see whether your keyboard sends them all.
keys-listening = Press a key or button
keys-none = None
keys-reset = Back to the usual keys
keys-displaced = In these games { $key } is no longer "{ $control }". The Esc menu still serves.
keys-swapped = { $key } was "{ $control }", so the two have been swapped.
keys-swapped-other = { $key } was the other player's "{ $control }", so the two have been swapped.
keys-taken = { $key } was "{ $control }", which no longer has it.
keys-needed = { $key } is the only one for "{ $control }". Change that first.

# A control's name. In 3D it has the name after ".solid", if there is one.
control-left = Left
control-right = Right
control-away = Away
control-toward = Toward
control-soft = Faster
control-hard = Drop
control-ccw = Turn left
    .solid = Roll left
control-cw = Turn right
    .solid = Roll right
control-flip = Half turn
control-hold = Hold
control-ccwX = Tip toward
control-cwX = Tip away
control-ccwY = Spin right
control-cwY = Spin left
control-aim = Aim
control-aimRight = Aim, right player
control-swingLeft = Swing view left
control-swingRight = Swing view right
control-above = View from above
control-home = Reset view
control-zoomIn = Zoom in
control-zoomOut = Zoom out
control-lighting = Lighting
control-hollow = Hollow bricks
control-pause = Pause
control-restart = Restart
control-quit = Quit
control-mute = Mute
control-fullScreen = Full screen
control-undo = Undo
control-redo = Redo
control-hint = Hint

# Lines of help that stand for several controls.
help-move = Move
help-tip = Tip
help-spin = Spin
help-roll = Roll
help-swing = Swing view
help-views = Top / reset
help-hollow = Hollow
help-menu = Menu
help-held = { $does } (hold)

# On a touch screen: the buttons that have no control's name, and the gestures.
touch-view = View
touch-above = Top
touch-home = Reset
gesture-drag = Drag
gesture-dragLeft = Drag left
gesture-dragRight = Drag right
gesture-dragUp = Drag up
gesture-dragDown = Drag down
gesture-flickUp = Flick up
gesture-flickDown = Flick down
gesture-tapLeft = Tap left
gesture-tapRight = Tap right
gesture-button = Button
gesture-two = Two fingers
gesture-pinch = Pinch
help-turn-and-drop = Tip, roll, drop
help-look = Look round
help-zoom = Zoom
gestures = Drag to move, tap to turn, flick down to drop.
    .solid = Drag to move, tap to spin. Two fingers look round.

# What is printed on a key. After ".name" is what running text calls it, where that differs.
key-ArrowLeft = ←
    .name = Left arrow
key-ArrowRight = →
    .name = Right arrow
key-ArrowUp = ↑
    .name = Up arrow
key-ArrowDown = ↓
    .name = Down arrow
key-Escape = Esc
key-Enter = Enter
key-Space = Space
key-Tab = Tab
key-Backspace = Backspace
key-Delete = Delete
key-Insert = Insert
key-Home = Home
key-End = End
key-PageUp = PgUp
key-PageDown = PgDn
key-ShiftLeft = L Shift
key-ShiftRight = R Shift
key-ControlLeft = L Ctrl
key-ControlRight = R Ctrl
key-numpad = Num { $key }

button-name = Pad { $pad } { $button }
button-rawButton = Button { $number }
button-rawAxisPlus = Axis { $number } +
button-rawAxisMinus = Axis { $number } -
button-Left = ←
    .name = Left
button-Right = →
    .name = Right
button-Up = ↑
    .name = Up
button-Down = ↓
    .name = Down
button-Start = Start
button-Back = Back
button-Guide = Guide
button-LeftThumb = Left Thumb
button-RightThumb = Right Thumb
button-StickLeft = Stick Left
button-StickRight = Stick Right
button-StickUp = Stick Up
button-StickDown = Stick Down

## Puzzles

puzzles-solved = Solved
puzzle-end-solved = Solved!
puzzle-end-failed = Not quite
puzzle-end-next = Next puzzle
puzzle-end-again = Try again
puzzle-end-solution = Show a solution

puzzle-three-in-a-row = Three in a row
    .lesson = Three of a kind burst. Slide the piece left and drop its apple beside the other two.
puzzle-stand-it-up = Stand it up
    .lesson = Columns count too, and fruit turns with the piece. Burst the bananas with one piece.
puzzle-on-the-slant = On the slant
    .lesson = A run may go corner to corner. Finish the diagonal of grapes with one piece.
puzzle-knock-on = Knock-on
    .lesson = Fruit above a burst falls, and may burst in turn. Make a chain of two with one piece.
puzzle-pull-the-rug = Pull the rug
    .lesson = A full row goes too, stones and all. Fill one so that the pears meet: a chain of two.
puzzle-lay-the-fuse = Lay the fuse
    .lesson = Do not burst too soon. Lay the missing link with one piece, then set off a chain of three.
puzzle-clean-sweep = Clean sweep
    .lesson = There are just three of each fruit. Place both pieces so that nothing at all is left.
puzzle-first-twist = First twist
    .lesson = Turn the T to point right, soft drop it into the slot, then turn it to point down: a T-spin of two rows.
puzzle-raise-the-roof = Raise the roof
    .lesson = A T-spin needs an overhang. Cover one end of the slot with the O, then spin the T in for two rows.
puzzle-not-yet = Not yet
    .lesson = The T has come too early. Hold it, finish the slot with the Z, then T-spin two rows.
puzzle-lift-the-lid = Lift the lid
    .lesson = What is left of a piece can be the overhang. Clear the top row with the J, then T-spin two rows.
puzzle-down-the-chimney = Down the chimney
    .lesson = A blocked turn kicks the T down. Slide it under the hook, point up, and turn: a T-spin of three rows.
puzzle-hang-the-hook = Hang the hook
    .lesson = A triple needs a hook over its slot. Build one with the S, then T-spin three rows.
puzzle-double-then-triple = Double, then triple
    .lesson = Hook the L over the shaft. Twist a T to the bottom for two rows, then T-spin the other three.
puzzle-quarter-turn = Quarter turn
    .lesson = Spin the brick like a compass needle, then drop it in the trench to clear the layer.
puzzle-on-end = On end
    .lesson = Roll the brick upright and find the shaft, to clear three layers at once.
puzzle-lay-it-flat = Lay it flat
    .lesson = A flat brick has two faces. Lay this one down on the face that fits the gap, and clear the layer.
puzzle-one-leg-down = One leg down
    .lesson = Take one axis at a time: point a leg down, then spin the others round. Clear both layers.
puzzle-front-to-back = Front to back
    .lesson = Runs also go from front to back. Turn the grape down into the gap to start a chain of two.
puzzle-left-hand-right-hand = Left hand, right hand
    .lesson = No turn makes a brick into its mirror image. Find the place for each of the two, and empty the box.
