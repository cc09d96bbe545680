// Signing up and in.

export const account = {
  name: "Name",
  nameRule: "2 to 20 letters or digits, in any script.",
  password: "Password",
  passwordRule: "At least 8 characters.",
  signOut: "Sign out",
  signUp: {
    title: "Join the game",
    text: "A name and a password are all it takes.",
    submit: "Create account",
    other: "I already have an account",
  },
  signIn: {
    title: "Sign in",
    text: "Welcome back.",
    submit: "Sign in",
    other: "I’m new here",
  },
};
