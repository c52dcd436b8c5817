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
advice-inside = Inside layer { $layer }
touch-inside = Layer
brick-height = The brick is { $layers } layers up
hint-hold-first = Hold first
perfect-within-reach = Perfect clear in { $pieces }
perfect-ask-how = The hint shows how
perfect-missing = The search for perfect clears could not be loaded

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
figure-pace-touch = PPS
figure-attack-pace = Attack/min
figure-attack-pace-touch = APM
figure-back-to-back = B2B
figure-combo = Combo
figure-grade = Grade
figure-next-row = Next row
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
spin-mini = Mini { $shape }-spin { $multiple }
spin-full = { $shape }-spin { $multiple }
callout-chain = Chain ×{ $step }
forecast-chain = ×{ $steps }
floor-rises = Floor rises in { $seconds }
attacks-grow = Attacks grow in { $seconds }
    .by = Every clear sends +{ $rows }
callout-combo = Combo ×{ $combo }
callout-back-to-back = Back-to-back
callout-emptied = All clear!
callout-layers = { $layers ->
        [one] Layer!
       *[other] { $layers } layers!
    }
knock-out = K.O.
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
pause-find-clears = Show perfect clears
pause-hide-clears = Hide perfect clears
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
rival-bot1-paced = Bot 1, set speed
rival-bot2-paced = Bot 2, set speed
rival-bot3-paced = Bot 3, set speed
rival-bot4-paced = Bot 4, set speed
rival-bot5-paced = Bot 5, set speed

replay-over = This game is over here. Go back a little to take over.
