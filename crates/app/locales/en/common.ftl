verbatim = { $text }
cli-error = error:
cli-warning = warning:
cli-enter-to-close = Press Enter to close this window.
cli-call-missing = Something is missing: { $what }
cli-call-unknown = { $what } is not a command or flag.
cli-call-unsuitable = { $value } does not suit { $what }.
cli-call-wrong = The command is not typed as it should be.
cli-call-suggestion = Did you mean { $what }?
cli-call-try-app = To use the app in your browser instead, run kumalak with nothing after it.

## Where an error happened

place-line = line { $line }
place-move = move { $number }, “{ $text }”

## Files

error-cannot-read = cannot read { $path }: { $reason }
error-cannot-write = cannot write { $path }: { $reason }
io-not-found = there is no such file or folder
io-no-permission = permission is denied
io-read-only = the disk is read-only
io-disk-full = the disk is full
io-is-folder = it is a folder
io-not-folder = a part of the path is not a folder
error-no-data-folder = there is no folder for your data; set KUMALAK_HOME to one
error-interrupted = interrupted
error-no-threads = cannot start the threads: { $reason }
