// Serves a folder until interrupted: `node serve.js FOLDER`, on $PORT or 8080.

import { serve } from "./server.js";

const { port } = await serve(process.argv[2], Number(process.env.PORT ?? 8080));
console.log(`QBF is at http://localhost:${port}/`);
