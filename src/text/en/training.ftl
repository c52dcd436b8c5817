## The opener trainer and the finesse drill

training-openers = Openers
training-finesse = Finesse
training-leave = Back to the list
training-percent = { $percent }%
training-no-rate = -
training-count = { $successes } of { $tries }

## One press, or one key held

step-left = Tap left
  .held = Hold to the left wall
step-right = Tap right
  .held = Hold to the right wall
step-cw = Turn right
step-ccw = Turn left
step-flip = Half turn
step-soft = Lower it all the way
step-hard = Drop
step-hold = Swap with the hold
step-repeated = { $does } × { $count }

## Openers

opener-tki = TKI 3
  .lesson = A T-spin double from the first bag. It wants an early I, laid flat on the floor.
opener-mko = MKO
  .lesson = J and L make the slot. Keep the T until the next S or Z roofs it, for a T-spin double.
opener-dt-cannon = DT Cannon
  .lesson = Two bags build one tower, which gives a T-spin double and then a triple.
opener-albatross = Albatross
  .lesson = A T-spin double in mid-air from an early O, and a triple from the second bag.
opener-hachispin = Hachispin
  .lesson = A T-spin single from an early O, and a triple from the second bag.
opener-perfect-clear = Perfect Clear Opener
  .lesson = Build both sides and keep the I. Any four pieces that fill the gap then empty the well.
opener-mirrored = { $name }, mirrored
opener-rate = Success
opener-count = Built
opener-record = Built { $count }.
  .memory = From memory, { $count }.
opener-built = Built!
opener-missed = Not quite
opener-strayed = That { $shape } belongs elsewhere.
opener-no-spin = That was no { $spin }.
opener-stuck = It cannot be finished from here.
opener-same-bag = Same bag again
opener-new-bag = New bag
opener-outlines = Outlines
opener-hide-outlines = Hide the outlines
opener-show-outlines = Show the outlines

## Finesse

drill-all = All pieces
  .lesson = Every place on the floor, each in the fewest presses. A miss shows the keys and comes again.
drill-o = O
  .lesson = An O never needs a turn. Hold a direction to the wall, and tap back.
drill-i = I
  .lesson = An upright I stands in either middle column, by the way that you turn it.
drill-sz = S and Z
  .lesson = Turn towards the side that you are going to, and save a tap.
drill-tlj = T, L and J
  .lesson = For the column beside a wall, go to the wall first and turn there.
drill-title = Finesse: { $name }
drill-lesson = Drop the piece on its outline in the fewest presses. Holding to the wall is one press.
drill-streak = Streak
drill-best-streak = Best streak
drill-rate = Clean: { $count }
drill-record = Clean: { $count }. Best streak: { $streak }.
drill-elsewhere = Not there. Like this:
drill-held = No hold here. Like this:
drill-wasteful =
  { $count ->
    [one] One press
   *[other] { $count } presses
  }, where { $fewest ->
    [0] none is needed:
    [one] one will do:
   *[other] { $fewest } will do:
  }
