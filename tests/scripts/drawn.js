/** Every element with this tag in a description that `h` made, in the page's order. */
export const all = (tree, tag) =>
  [tree].flat(Infinity).flatMap((each) => {
    const within = each?.children ? all(each.children, tag) : [];
    return each?.tag === tag ? [each, ...within] : within;
  });

export const textOf = (tree) =>
  [tree]
    .flat(Infinity)
    .map((each) => (each?.children ? textOf(each.children) : each || ""))
    .join("");
