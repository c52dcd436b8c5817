## The editor, and fumens

editor-title = Editor: { $mode }
editor-open = Open in the editor
editor-from-here = Edit from here
editor-return = Back to the editor
editor-keep-solution = Keep this solution
editor-no-room = The first piece has no room to appear
editor-not-kept = The editor's position will not outlast this run: { $cause }

does-move = Move
does-paint = Paint
does-erase = Erase
does-tools = Tools
does-board = Board
does-take-out = Take out
does-edit = Edit

tool-undo = Undo
tool-redo = Redo
tool-mirror = Mirror
tool-clear = Clear
tool-copy = Copy
tool-paste = Paste
tool-rules = Rules
tool-puzzle = Puzzle
tool-try = Try it

editor-layer = Layer { $low } of { $all }
editor-rows = Rows { $low } to { $high }
editor-page = Page { $page } of { $all }
editor-hold = Hold
editor-add = Add
editor-queue = { $count ->
    [0] Queue
   *[other] Queue of { $count }
}
    .empty = Set the pieces
editor-pieces = Queue
    .hold = Queue and hold
editor-more-shapes = More
editor-pieces-note = A shape goes into the lit slot. After these pieces the mode deals its own.
editor-pieces-fruit = A shape goes into the lit slot. Choose one of its fruits to change it.

# Said of whatever has the focus.
editor-about-well = Click or drag to paint. Painting a cell in its own colour erases it. The keys 0 to 8 choose a brush.
editor-about-well-solid = One layer from above, with the one below it showing through. Page Up, Page Down and the wheel change the layer.
editor-about-brush = The brush to paint with. The keys 0 to 8 choose one too.
editor-about-pieces = The pieces that come first. After them the mode deals its own.
editor-about-height = Page Up, Page Down and the wheel do this too.
editor-about-page = The fumen's other pages. The comma and the full stop turn them too.
editor-about-undo = Takes back the last change, as Ctrl+Z does.
editor-about-redo = Makes the change again, as Ctrl+Y does.
editor-about-mirror = Swaps left and right, on the board and in the pieces. F does it too.
editor-about-clear = Empties the board, and keeps the pieces.
editor-about-copy = Copies the position as a fumen, or as a game file if no fumen can hold it. Ctrl+C does it too.
editor-about-paste = Takes a fumen or a game file from the clipboard, as Ctrl+V does.
editor-about-rules = The mode, flat or 3D, and its options.
editor-about-puzzle = Give it a goal and a title, and save it among your puzzles.
editor-about-try = Plays it at once, as T does. The pause menu leads back here.

editor-rules = Rules
    .note = Cells and pieces that these rules have no place for are left out. Undo brings them back.
editor-mode = Mode
editor-gravity = Gravity
    .note = Without gravity a piece waits for you.

editor-puzzle = Puzzle
editor-untitled = My puzzle
editor-needs-goal = Give it a goal first: something to clear, or an empty board.
goal-not-asked = None
goal-row-rows = Rows to clear
goal-row-layers = Layers to clear
goal-row-chain = Length of a chain
goal-row-t-spin = Rows of a T-spin
goal-row-empty = Empty the board
goal-row-pieces = Pieces allowed
editor-title-field = Title
    .advice = What the list of puzzles calls it.
    .does = Done
editor-lesson-field = Lesson
    .advice = Shown beside the board. Left empty, it states the goal.
    .does = Done
editor-solve = Try it
    .note = Solve it once, and your keys can be kept as the solution that others may watch.
editor-save = Save
    .note = Keeps it under Puzzles, among your own.
editor-save-new = Save as another
    .note = Keeps it as a new puzzle, and leaves the old one as it is.
editor-copy-file = Copy as a file
    .note = Puts its game file on the clipboard, goal and all, for someone else to paste.
editor-saved = Saved { $title } among your puzzles
editor-not-saved = The puzzle was not saved: { $cause }

# A goal in words.
asks = With { $pieces ->
    [one] one piece
   *[other] { $pieces } pieces
}, { $tasks }.
asks-both = { $first } and { $second }
asks-rows = clear { $count ->
    [one] a row
   *[other] { $count } rows
}
asks-layers = clear { $count ->
    [one] a layer
   *[other] { $count } layers
}
asks-chain = make a chain of { $count }
asks-t-spin = T-spin { $count ->
    [one] a row
   *[other] { $count } rows
}
asks-empty = empty the board

## The clipboard, and files

copied-fumen = Copied as a fumen
copied-file = Copied as a game file
paste-fumen = { $pages ->
    [one] Opened the fumen
   *[other] Opened a fumen of { $pages } pages
}
paste-file = Opened the game file
paste-nothing = The clipboard holds no fumen and no game file
paste-bad-fumen = That fumen { $cause }
paste-bad-file = That game file cannot be opened: { $cause }
bad-file = { $name }: { $cause }

## The player's own puzzles

own-puzzles = Your own
own-new = New position
    .note = Opens the editor on an empty board, for a position to practise or a puzzle to save.
own-carry-on = Carry on editing
    .note = Opens the editor as you left it.
own-paste = Paste a fumen
    .note = Opens the fumen or the game file that is on the clipboard.
own-card = Your puzzle
own-edit = Edit
own-delete = Delete
    .question = Delete it?
    .no = Keep it
own-no-goal = A position with no goal.
own-unreadable = Unreadable
own-not-listed = Your puzzles cannot be listed: { $cause }
own-not-deleted = The puzzle was not deleted: { $cause }
