## The review of a game

review-open = Review the game
review = Review
    .note = What would you like to go over?
review-seat = { $name }
    .own = Your placements
review-faults = Finesse faults
does-review = Review
does-mistake = Mistake
does-piece = Piece
does-compare = Compare

review-accuracy = Accuracy
    .named = Accuracy: { $name }
review-progress = Graded { $done } of { $count }
review-failed = The review stopped: { $cause }
review-empty = No piece was placed, so there is nothing to review.
review-no-mistakes = No mistakes in this game.
review-graph = How the position stood
review-move = Piece { $number } of { $count }, at { $time }
review-legend = Played
    .better = Better
    .held = Better, with the hold
    .unheld = Better, without the hold
review-better = Better
    .better = This is where it could have gone.
    .held = Hold first, and place this piece here.
    .unheld = Leave the hold alone, and place this piece here.

grade-best = Best
    .count = Best
    .note = Nothing in view was better.
grade-good = Good
    .count = Good
    .note = Sound, and close to the best.
grade-inaccuracy = Inaccuracy
    .count = Inaccurate
grade-mistake = Mistake
    .count = Mistakes
grade-blunder = Blunder
    .count = Blunders

## Why a placement is worse than another

reason-covers =
    { $count ->
        [1] Covers a gap.
       *[other] Covers { $count } empty cells.
    }
reason-leaves-covered = Leaves a gap covered that could have been mended.
reason-buries = Buries an old gap deeper.
reason-height = Builds too near the top.
reason-shaft = Leaves a deep, narrow shaft.
reason-bumps = Leaves the surface jagged.
reason-spoils-slot = Spoils the slot for a T-spin.
reason-spends-t =
    { $count ->
        [1] Spends the T, when a T-spin would have cleared a row.
       *[other] Spends the T, when a T-spin would have cleared { $count } rows.
    }
reason-misses-spin =
    { $count ->
        [1] Passes up a spin that clears a row.
       *[other] Passes up a spin that clears { $count } rows.
    }
reason-misses-slot = Passes up a slot for a T-spin.
reason-misses-rows =
    { $count ->
        [1] Passes up clearing a row.
       *[other] Passes up clearing { $count } rows.
    }
reason-misses-layers =
    { $count ->
        [1] Passes up clearing a layer.
       *[other] Passes up clearing { $count } layers.
    }
reason-misses-burst = Passes up a burst of { $count } fruit.
reason-misses-chain = Passes up a chain of { $count }.
reason-breaks-chain = Breaks a chain of { $count }.
reason-shorter-chain = Could have laid a chain of { $count }.
reason-next-clear = Gives the next piece less to clear.
reason-next-piece = Leaves no good place for the next piece.
