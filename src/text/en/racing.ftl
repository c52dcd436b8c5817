## Racing against a best, and looking back at a game

race-pace = Pace
race-ghost = Best
race-splits = Splits
    .against = Splits against best
race-split = At { $mark }
race-gap = Level with your best.
    .faster = { $seconds } s faster than your old best.
    .slower = { $seconds } s slower than your best.
    .more = { $points } more than your old best.
    .fewer = { $points } short of your best.

## What is counted

result-figures = All figures
count-game = The game
count-clears = Clears
count-none = Clears
    .rows-1 = Singles
    .rows-2 = Doubles
    .rows-3 = Triples
    .rows-4 = Quads
    .rows-5 = Landslides
count-full = Spins
    .rows-0 = Spins, no rows
    .rows-1 = Spin singles
    .rows-2 = Spin doubles
    .rows-3 = Spin triples
    .rows-4 = Spin quads
    .rows-5 = Spin landslides
count-mini = Mini spins
    .rows-0 = Minis, no rows
    .rows-1 = Mini singles
    .rows-2 = Mini doubles
    .rows-3 = Mini triples
    .rows-4 = Mini quads
    .rows-5 = Mini landslides
count-chain = Chains
    .steps-1 = Without a chain
    .steps-2 = Chains of 2
    .steps-3 = Chains of 3
    .steps-4 = Chains of 4
    .steps-5 = Chains of 5 or more
count-emptied = All clears
count-combo = Best combo
count-back-to-back = Best back-to-back

## Finesse faults

does-faults = Faults
does-fault = Fault
does-retry = Retry
does-more = More
replay-whose = Whose board?
fault = Fault { $number } of { $count }
    .named = Fault { $number } of { $count }: { $name }
fault-pressed = Pressed: { $keys }
fault-shortest = Needed: { $keys }
fault-key = { $key } ×{ $times }
    .held = { $key }, held
    .none = Only { $drop }
