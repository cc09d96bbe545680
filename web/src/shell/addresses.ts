// The site's addresses. The server lists them too, in http/client.rs, to answer 404 to any other.

export const addresses = {
  front: "/",
  lobby: "/play",
  signUp: "/sign-up",
  signIn: "/sign-in",
  leaderboard: "/leaderboard",
  game: (id: string): string => `/game/${encodeURIComponent(id)}`,
  player: (name: string): string => `/player/${encodeURIComponent(name)}`,
};
