// What another page needs to sign somebody up or in. It must load the text of `sharing` too.

export { obstacleTo, Whose } from "../players/Whose";
export { codeFrom, RecoveryCode } from "../RecoveryCode";
