// Every word of the site, in English. A sentence is whole here, and never pieced together elsewhere.

import * as account from "./account";
import * as failures from "./failures";
import { duration, number, signed } from "./formats";
import * as front from "./front";
import * as game from "./game";
import * as learn from "./learn";
import * as lobby from "./lobby";
import * as players from "./players";
import * as site from "./site";
import * as study from "./study";

export const en = {
  number,
  signed,
  duration,
  ...account,
  ...failures,
  ...front,
  ...game,
  ...learn,
  ...lobby,
  ...players,
  ...site,
  ...study,
};
