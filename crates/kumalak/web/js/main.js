// Starts the app that a server has sent. The site starts it from site/page/main.js.

import { startApp } from "./app.js";

// browser-check.js has spoken to a browser that is too old.
if (!document.documentElement.hasAttribute("data-too-old")) await startApp();
