## Stored tables

tables-heading-name = Table
tables-heading-size = Size
tables-heading-state = State
tables-shipped = part of the program
tables-stored = stored
tables-missing = computed on first use
tables-damaged = damaged; will be computed again
tables-unreadable = cannot be read
tables-folder = Folder: { $path }
tables-building = Computing { $name } ({ $size })
tables-built = { $name }: written to { $path }
tables-built-same = { $name }: the same as the program’s own; written to { $path }
tables-verified = { $name }: correct
tables-skipped = { $name }: not built yet
tables-solving = Solving the starts
error-table-missing = the table { $name } has not been built yet; run: kumalak tables build { $name }
error-table-damaged = the table { $name } is damaged; run: kumalak tables build { $name }
error-table-wrong = the table { $name } disagrees with a new search
error-table-file = cannot use { $path }: { $reason }
error-table-memory = the job needs { $needed_mib } MiB of memory, and may use { $limit_mib } MiB
error-table-stopped = the job was stopped
error-results-unsolved = { $position } was not solved, so nothing was written. { $reason }
error-results-no-marker = { $path } has no line { $marker }, below which the tables go
tables-partial = begun; will go on from its last layer
error-no-table = { $game } has no table to build
