// Gives unit tests the text that `main.tsx` would have fetched.

import { showLanguage } from "../src/i18n/catalogue";

await showLanguage("en");
