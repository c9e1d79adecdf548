// The entry point of the exported page.

import { Player } from "./player.js";

new Player(document.body, JSON.parse(document.getElementById("model")?.textContent ?? ""));
