// Signing up and in, recovery, and what other pages say of the settings.

export const account = {
  name: "Name",
  nameRule: "Your name or a nickname, in any script. Up to 40 letters or digits, and no emoji.",
  password: "Password",
  newPassword: "New password",
  passwordRule: "At least 8 characters.",
  signOut: "Sign out",
  forgot: "I forgot my password",
  signUp: {
    title: "Join the game",
    text: "A name and a password are all it takes.",
    guest: "The games you played as a guest come with you.",
    submit: "Create account",
    other: "I already have an account",
  },
  signIn: {
    title: "Sign in",
    text: "Welcome back.",
    guest:
      "If you sign in, the games you played as a guest stay behind. To keep them, create an account instead.",
    submit: "Sign in",
    other: "I’m new here",
  },
  recover: {
    title: "Recover your account",
    text: "Use the code that you saved when you signed up.",
    submit: "Set new password",
    other: "Back to sign in",
  },
  code: {
    label: "Recovery code",
    title: "Keep your recovery code",
    text: "If you forget your password, this code is your way back in. It is shown only once.",
    owed: "A recovery code may have been made that never reached this page. Make a new one to be safe.",
    renew: "Make a new code",
    save: "Save",
    file: (name: string, code: string, address: string): string =>
      `T-3 Sholo Guti\nName: ${name}\nRecovery code: ${code}\nUse it at ${address}\n`,
    done: "I have kept it",
  },
};

export const copying = {
  copy: "Copy",
  copied: "Copied",
  cannotSave: "This browser can’t save files",
  copyInstead: "Copy the text and keep it somewhere safe, or take a screenshot.",
  byHand: "This browser won’t copy by itself. The text is selected: copy it from there.",
};

export const settings = {
  title: "Settings",
  guest: "You are playing as a guest. Create an account to keep your games and earn a rating.",
};
