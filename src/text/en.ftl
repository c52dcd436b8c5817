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

## The Journey

menu-journey = Journey
journey-missing = The Journey could not be loaded. Please try again.
does-stage = Stage
does-garden = Garden
garden-lane = Apple Lane
    .short = Lane
garden-vineyard = The Vineyard
    .short = Vineyard
garden-walls = The Walled Garden
    .short = Walls
garden-glasshouse = The Glasshouse
    .short = Glass
garden-terraces = Moonlit Terraces
    .short = Terraces
stage-numbered = { $number }. { $name }
stage-shut = Pass either of the two stages before this one to open it.
stage-rules = Played as in { $mode }
stage-start = Start
stage-next = Next stage
stage-again = Play again
stage-skip = Skip to the next stage
stage-guide = Guide my first moves
stage-to-map = Map
stage-won-1 = Done!
stage-won-2 = Well done!
stage-won-3 = Perfect!
stage-new-best = { $took }: a new best!
stage-next-star = For another star: { $mark }
stage-lost-pieces = Out of pieces
stage-lost-full = The well is full
stage-left = { $label }: { $value }.
stage-quote = { $name }: “{ $words }”
figure-stars = Stars
figure-pieces-left = Pieces left

# A goal, and after ".left" the label of what remains of it.
goal-pick = Pick { $shown } { $fruit }
    .left = { $fruit } to pick
goal-lines = Clear { $shown } { $lines }
    .left = { $lines } to clear
goal-score = Score { $shown } points
    .left = Points to go
goal-tSpins = { $count ->
        [one] Make a T-spin
       *[other] Make { $shown } T-spins
    }
    .left = T-spins to go
goal-survive = Last for { $shown } pieces
    .left = Pieces to go
goal-chain = Set off a chain of { $shown }
    .left = Longest chain
goal-burst = Burst { $shown } fruit at once
    .left = Biggest burst
goal-atOnce = Clear { $shown } { $lines } at once
    .left = { $lines } at once
goal-combo = Make a combo of { $shown }
    .left = Best combo
goal-free = Free the buried fruit
    .left = Still buried
goal-stones = Clear all the stones
    .left = Stones left
goal-empty = Empty the well
    .left = Left in the well
goal-win = Beat { $name }
    .left = Rival's room
goal-fruit = fruit
    .g = grapes
    .a = apples
    .b = bananas
    .p = pears
    .o = oranges
goal-rows = { $count ->
        [one] row
       *[other] rows
    }
goal-layers = { $count ->
        [one] layer
       *[other] layers
    }

# What stars go by: what a game took, the most that a star allows, and what is still to spare during play.
mark-finish = for finishing
measure-pieces = { $count ->
        [one] With one piece
       *[other] With { $count } pieces
    }
    .mark = { $count ->
        [one] with one piece
       *[other] within { $count } pieces
    }
    .spare = { $count ->
        [one] With this piece
       *[other] Within { $count } pieces
    }
measure-seconds = In { $time }
    .mark = within { $time }
    .spare = Within { $time }
measure-height = Your stack reached { $count } high
    .mark = stack at most { $count } high
    .spare = Up to { $count } high

# Beside the key that the coach shows. Any other control has its usual name.
coach-left = Move left
coach-right = Move right
coach-away = Move away
coach-toward = Move closer
coach-soft = Lower it
coach-hard = Drop it
coach-hold = Hold it
coach-astray = That went another way. Play on, or try afresh.
coach-again = Start again

## Stages. The coach says .piece1 over the first piece, and so on. A rival speaks before and after its game.

stage-first-pick = First pick
    .lesson = Line up three of the same fruit, and they burst. That is how fruit is picked.
    .hint = Drop each piece into its white outline, so that its fruit lands beside more of the same.
    .piece1 = Two apples, and a third below!
    .piece2 = Now bring pears to the pears.
    .piece3 = This one matches at both ends.
stage-a-good-turn = A good turn
    .lesson = Three in a column burst too. Turn a piece to choose which end goes down.
    .hint = Stand each piece on end: the apple down the apples' shaft, and the pear down the pears'.
    .piece1 = Send the apple down first.
    .piece2 = The pear is at the other end.
stage-up-the-stairs = Up the stairs
    .lesson = Slanting lines count as well.
    .hint = Each staircase lacks its lowest fruit: a grape on the left, an orange on the right.
    .piece1 = Finish the slanting line of grapes.
    .piece2 = Your turn: finish the oranges.
stage-dominoes = Dominoes
    .lesson = After a burst the fruit above falls, and may burst again. That is a chain.
    .hint = Start at the far left, with the apples. The pear then falls beside the other pears.
    .piece1 = Burst the apples, and watch what falls.
stage-pear-picking = Pear picking
    .lesson = From now on the pieces fall by themselves. Only pears count here.
    .hint = Put pears next to pears, even if it makes only two. Burst other fruit to keep the stack low.
stage-stone-by-stone = Stone by stone
    .lesson = Stones match nothing, but a row that is full from wall to wall clears, whatever is in it.
    .hint = Fill the upper row with the long piece. Then point the next one into the gap that is left.
    .piece1 = Fill the row from wall to wall.
    .piece2 = Your turn: plug the last gap.
stage-buried-treasure = Buried treasure
    .lesson = Fruit lies trapped under these stones. Fill their rows to set it free.
    .hint = Work in the middle, and keep off the stones. Avoid bursts: they open the rows that you are filling.
stage-fruit-salad = Fruit salad
    .lesson = The cook wants bananas and oranges, and will not take one for the other.
    .hint = Keep bananas to one side and oranges to the other, so that each new one has company.
stage-bumper-crop = Bumper crop
    .lesson = One piece can finish several lines at once. Take your time: nothing falls here.
    .hint = Try the first piece in the dip, turned each way. Every one of its fruits can finish a line.
stage-molehills = Molehills
    .lesson = A row of stones pushes up after every fourth piece. Stay below the top.
    .hint = Burst something with every piece that you can, and keep the gap in the top row of stones open.
stage-the-long-fuse = The long fuse
    .lesson = This heap is nearly a chain. Lay one piece to mend it, and light it with the next.
    .hint = Look for pairs with a third of their kind just above: those are the links. Burst nothing with the first piece.
stage-pip = Pip
    .lesson = Full rows and chains push stones into your rival's well. Pip daydreams, and never tidies up.
    .hint = Full rows send stones, and so does every step of a chain after the first. Stay low, and let Pip make the mistakes.
    .greets = Oh! Have we started? I was looking at a cloud.
    .loses = That was fun! Where did all these stones come from?
    .wins = I won? I must tell the cloud.
stage-windfalls = Windfalls
    .lesson = In Harvest a piece comes apart as it lands, and loose fruit falls as far as it can.
    .hint = Lay the piece flat on the tower, with its apple over the edge. The apple drops to the others.
    .piece1 = Let the apple hang over the edge.
stage-up-your-sleeve = Up your sleeve
    .lesson = You can hold one piece aside, and swap it back when you want it.
    .hint = Hold the first piece. The apples behind it join both pairs.
    .piece1 = No use now. Swap it for the next.
stage-nutcracker = Nutcracker
    .lesson = Full rows do not clear here. Instead, a burst cracks the stones beside it.
    .hint = Stand each piece on end in a shaft, with the matching fruit at the bottom.
    .piece1 = Burst the apples between the stones.
    .piece2 = Your turn: the pears.
stage-bunches = Bunches
    .lesson = The outline lights up the fruit that would burst. Only grapes count.
    .hint = Keep the grapes on top, where the next ones can reach them. Hold a piece that has no grape in it.
stage-set-the-trap = Set the trap
    .lesson = Chains are built. First add fruit without bursting any, then set it all off.
    .hint = Look for fruit that would make a line if what is under it went. Burst nothing with the first piece.
    .piece1 = First, one more link.
    .piece2 = Now set it off.
stage-cold-store = Cold store
    .lesson = Last year's fruit lies under a floor of stone. Crack it open.
    .hint = A line of three lying on the stones cracks three of them. Work from one side to the other.
stage-market-day = Market day
    .lesson = A lone burst pays 30. The fourth step of a chain pays sixteen times as much.
    .hint = Do not burst at once. Stack pairs on pairs for a few pieces, and then burst low down.
stage-gleaning = Gleaning
    .lesson = Leave nothing behind. Two pieces are enough.
    .hint = Count each kind, in the well and to come. All of a kind must go in lines of three or more.
stage-hailstorm = Hailstorm
    .lesson = Stones rain down after every fifth piece.
    .hint = Burst low and beside the stones. What you build is buried soon, so keep your chains short.
stage-avalanche = Avalanche
    .lesson = The whole slope is ready to go. One piece starts it.
    .hint = Slide the piece along the slope, and watch the outline. It numbers each step of the chain.
stage-from-seed = From seed
    .lesson = An empty well, and nobody to build the chain for you.
    .hint = Put two of a kind in a column, a different fruit on them, and then the third. Bursting the middle one joins them.
stage-vera = Vera Vine
    .lesson = Chains rain stones on your rival, and cancel those that wait over you. Vera saves up for one great chain.
    .hint = Strike early: a chain of two or three buries the one that she is building.
    .greets = Hush, dear. I am growing something special.
    .loses = Buried! And it was so nearly ripe.
    .wins = Good things come in bunches, dear.
stage-mind-the-gap = Mind the gap
    .lesson = No fruit here, and colours mean nothing. Only full rows clear.
    .hint = Each piece fits the topmost gap exactly. The last one goes in point first.
    .piece1 = Fill the top row.
    .piece2 = The square plugs the next two rows.
    .piece3 = Your turn. Where does this fit?
stage-four-at-once = Four at once
    .lesson = Rows pay far more together. Leave one column open for the long piece.
    .hint = The square completes the wall. Then stand the long piece on end, against the right side.
    .piece1 = Finish the wall, all but one column.
    .piece2 = Now the long one, on end.
stage-spadework = Spadework
    .lesson = Keep the top of the stack flat, and leave no holes under it.
    .hint = Before you drop, look at the outline: if there is a gap under it, try another turn or another place.
stage-jigsaw = Jigsaw
    .lesson = These four pieces fill the frame exactly.
    .hint = The long piece lies flat at the bottom, and the square sits in the middle of it.
stage-garden-path = Garden path
    .lesson = Five cells wide: rows come quickly, and so does trouble.
    .hint = Look at the next piece before you place this one, and leave it somewhere to lie.
stage-the-old-wall = The old wall
    .lesson = Take the wall down from the top, a course at a time.
    .hint = Never cover the next gap. Put the pieces that do not fit as far from it as you can.
stage-crooked-mile = The crooked mile
    .lesson = Nothing but bent pieces, and not a long one in sight.
    .hint = Stand the zigzags on end, each kind on its own kind. Use the T to mend the steps.
stage-pinwheel = Pinwheel
    .lesson = Four of one shape make a square. But how?
    .hint = Each T has its back to a different side. Begin with one lying on the floor, point up.
stage-downhill = Downhill
    .lesson = The pieces fall four times as fast. Decide early.
    .hint = Choose a place while the piece is still in the Next box. Move first, and turn on the way down.
stage-the-long-wait = The long wait
    .lesson = Build the wall yourself this time, and bring four rows down together.
    .hint = Keep the right-hand column empty, and fill the other seven without a hole until a long piece comes.
stage-high-tide = High tide
    .lesson = The floor rises after every sixth piece. Dig as you go.
    .hint = Clearing your own rows is not enough. Get down to the stones, and keep their gaps uncovered.
stage-old-bartlett = Old Bartlett
    .lesson = Every row that you clear rises in his well. He is very slow, and never puts a piece wrong.
    .hint = He will not slip, so outpace him: clear rows faster than he can dig them out.
    .greets = Sixty years I have laid this wall. There is no hurry.
    .loses = Well, well. Haste has its uses after all.
    .wins = Slow and sound, youngster. Slow and sound.
stage-save-it = Save it for later
    .lesson = Modern rules let you hold one piece aside, and swap it back when you want it.
    .hint = Hold the first piece, and use the long one. Then hold again to get the first one back.
    .piece1 = This one does not fit yet.
    .piece2 = Now you want the first one back.
stage-under-the-eaves = Under the eaves
    .lesson = Here a piece can still slide after it has landed.
    .hint = Lower the first square to the floor without dropping it, and slide it left under the roof.
    .piece1 = Lower it, then slide it under the roof.
    .piece2 = The other two go straight down.
stage-the-twist = The twist
    .lesson = A T can turn into a slot that it could never drop into. That is a T-spin.
    .hint = Stand the T up, lower it all the way, and turn it once more so that it points down.
    .piece1 = On end, all the way down, and turn again.
stage-quick-march = Quick march
    .lesson = Against the clock. Drop each piece as soon as it is in place.
    .hint = Hold a direction to run to the wall, and always finish with a drop.
stage-potting-up = Potting up
    .lesson = Dig down through the stones. Hold the pieces that would get in the way.
    .hint = See where the next gap is, and stack on the other side. A piece on end reaches in best.
stage-keep-it-going = Keep it going
    .lesson = Clear a row with each piece, one after another. That is a combo.
    .hint = Every piece must complete a row. If this one cannot, the one in the hold may.
stage-best-in-show = Best in show
    .lesson = Points go to rows cleared together, and half as much again for two fours running.
    .hint = Single rows will never get there. Keep one column open, and keep a long piece in the hold.
stage-spotless = Spotless
    .lesson = Three of the next four pieces fill this corner exactly.
    .hint = One piece is not needed: leave it in the hold. Rows that clear on the way make room for the rest.
stage-cloudburst = Cloudburst
    .lesson = The pieces land almost at once, but you have half a second to slide them.
    .hint = Keep the middle of the stack highest, so that a piece can slide down to either side.
stage-twice-twisted = Twice twisted
    .lesson = A T-spin needs a roof over one corner of its slot. Build two.
    .hint = Hold the T. Set a square so that it hangs one cell over the slot, then twist the T in under it.
stage-undertow = Undertow
    .lesson = The floor rises after every fourth piece, and the pieces are quick.
    .hint = Take every row that you can get, even one at a time, and never build over the top gap.
stage-zest = Zest
    .lesson = Two rows at once or more send stones, and cancel those on their way to you. Zest is fast, and careless.
    .hint = Single rows send nothing. Wait until Zest has made a mess, then send four rows at once.
    .greets = Ready? I was ready yesterday. Go, go, go!
    .loses = Too fast? Me? There is no such thing. Again!
    .wins = Blink and you missed it!
stage-depth = Into the deep
    .lesson = The well has a floor now. Fill all of it, and the layer clears.
    .hint = The map marked From above shows the gaps. Steer each brick over the golden place before you drop it.
    .piece1 = Steer the brick over the golden gap.
    .piece2 = One gap is left.
stage-weathervane = Weathervane
    .lesson = Spin a brick, and it turns while staying level.
    .hint = Both gaps run from back to front. Spin each brick once.
    .piece1 = This gap runs the other way.
    .piece2 = Your turn: spin it, steer it, drop it.
stage-fence-post = Fence post
    .lesson = Tip a brick or roll it, to lay it flat or stand it on end.
    .hint = Tip the square flat into the top layer. Then roll the long brick on end, over the shaft.
    .piece1 = Lay the square flat.
    .piece2 = Stand this one on end.
stage-six-bricks = Six bricks
    .lesson = The first six bricks pave this floor exactly, if all of them lie flat.
    .hint = Put the big bricks in the corners, and see that what is left can be paved in twos.
stage-flowerpot = Flowerpot
    .lesson = A tiny well, and now the bricks fall by themselves.
    .hint = Finish the lowest layer first. A brick may stick up, as long as it leaves no gap beneath it.
stage-apple-loft = Apple loft
    .lesson = Fruit again, in lines of three: across, up, or from back to front. Slants do not count.
    .hint = A column is the easiest line to see. Drop apples on apples.
stage-root-cellar = Root cellar
    .lesson = Three floors of stone, each with its own gaps.
    .hint = Fill the gaps of the top floor, and put spare bricks along the back wall, away from the gaps below.
stage-double-decker = Double decker
    .lesson = Bring two layers down with one brick.
    .hint = Leave one shaft open, two layers deep, and fill all the rest. Then stand a brick in it.
stage-cider-press = Cider press
    .lesson = One brick in the right place sets this whole heap off.
    .hint = Swing the view round to see every side. A line that bursts low down drops the most fruit.
stage-knot-garden = Knot garden
    .lesson = Some of these bricks are twisted, and will not lie flat whichever way they turn.
    .hint = Lay three of a twisted brick's cubes on the floor, and let the fourth stick up by a wall.
stage-groundswell = Groundswell
    .lesson = A floor of stone pushes up after every fifth brick.
    .hint = Each new floor has one gap. Clear your own layers quickly, to get down to it.
stage-captain-plantain = Captain Plantain
    .lesson = Every layer that you clear rises in his hold. He keeps a steady pace, and seldom slips.
    .hint = Two layers at once send two. Keep your own well low, and do not stop to think for long.
    .greets = Forty years of stowing cargo. Mind your corners, sailor!
    .loses = Sunk! The gardens are yours, sailor. All five of them.
    .wins = Shipshape wins the day. Come aboard again!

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
