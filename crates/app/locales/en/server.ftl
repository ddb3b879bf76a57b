## In the terminal

serve-running = Kumalak is running at { $url }
serve-shared = Others on the network can open { $url }
serve-how-to-stop = Keep this window open while you play. Ctrl-C stops the server.
serve-other-port = Port { $taken } is taken, perhaps by Kumalak in another window, so the next free one is used.
serve-no-browser = No browser could be started. Open { $url } in one yourself.

## Opening a port

error-port-taken = port { $port } is taken, perhaps by Kumalak in another window; close that program, or choose another port with --port
error-port-forbidden = this user may not open port { $port }; choose one above 1024 with --port
error-host-unknown = “{ $host }” is neither an IP address nor a known name
error-host-not-ours = { $host } is not an address of this computer; --host 0.0.0.0 opens all of its addresses
error-cannot-listen = cannot listen on { $address }: { $reason }
error-no-local-network = this computer is not on a local network; join the class’s Wi-Fi and try again
error-always-shared = the server was started with --host, so it stays open until it is stopped
error-link-too-long = this link is too long for a QR code

## Refused requests

error-foreign-host = this server does not answer to that name; use the address that it printed
error-foreign-origin = requests from other sites are refused
error-not-shared = this computer is not sharing Kumalak now
error-owner-only = only the user of the computer that runs Kumalak can do this
refusal-title = This page cannot be shown
refusal-review = Review the game
refusal-home = Open Kumalak
error-no-such-address = there is nothing at this address
error-wrong-method = this address does not take that HTTP method
error-body-too-slow = the request took too long to arrive
error-body-too-large = this is too large to send: the limit is { $limit }
error-server-busy = the computer is busy with other searches; try again in a moment
error-server-fault = something went wrong inside Kumalak
error-bad-request = the request cannot be read: { $detail }
error-parameter-out-of-range = { $name } must be from 1 to { $limit }
error-start-too-long = the position is too long: the app’s limit in bytes is { $limit }
error-game-too-long = the game is too long: the app’s limit in moves is { $limit }
error-too-many-effects = ask about at most { $limit } moves at once
error-board-misshapen = the parts of this board do not fit together
error-no-move-to-choose = the game is over, so there is no move to choose
error-not-reviewed = this game has no review yet; open it in the app first
