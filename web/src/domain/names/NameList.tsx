// A box to paste a list of names into. Its code and text are fetched when it is first shown.

import { namesText } from "virtual:text/names";
import { lazy } from "../../ui/route";

export const NameList = lazy(async () => {
  return (await namesText.alongside(import("./NameForm"))).NameForm;
});
