// Gives unit tests the text that `main.tsx` would have fetched.

import { showLanguage } from "../src/platform/language/catalogue";

await showLanguage("en");
