// The faces that a player can choose, in the order in which they are offered.

export const faceText = {
  names: {
    "face-1": "Girl with two plaits",
    "face-2": "Boy with a side parting",
    "face-3": "Girl in a hijab",
    "face-4": "Boy in a cricket cap",
    "face-5": "Girl with flowers in her bun",
    "face-6": "Boy in a patka",
    "face-7": "Girl with glasses",
    "face-8": "Boy with curly hair",
    "face-9": "Girl with bunches",
    "face-10": "Boy in a prayer cap",
    "face-11": "Girl with a hibiscus",
    "face-12": "Boy with glasses",
  },
  none: "No face",
  done: "Done",
};
