// The picture of a win, and the ways to pass it on.

export const shareText = {
  headline: "I won!",
  versus: "against",
  me: "Me",
  message: "I won a game of Sholo Guti!",
  picture: "A picture of the last position, both players and the result",
  send: "Send the picture",
  save: "Save",
  link: "Link to send",
  screenshot: "Take a screenshot to keep the picture, and send it with this link.",
};
