// The name of a tournament that is made with one tap.

const LONGEST = 60;

/** The first of `wanted` that fits, numbered if the class has had one of that name. */
export function freeName(
  wanted: readonly [string, string],
  taken: readonly string[],
  wordNumber: (number: number) => string,
): string {
  for (let number = 1; ; number++) {
    const mark = number > 1 ? ` (${wordNumber(number)})` : "";
    const [room, [full, short]] = [LONGEST - mark.length, wanted];
    const name =
      [...([...full].length > room ? short : full)].slice(0, room).join("").trim() + mark;
    if (!taken.includes(name)) return name;
  }
}
