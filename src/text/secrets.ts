/**
 * A kind of credential. Group 1 of the pattern is kept, and the rest of the match is masked.
 * Patterns use only syntax that JavaScript and Python (with `re.ASCII`) share, because the plugin masks what it spools
 * with this list. Each starts with fixed text and bounds what it scans, so that the cost is linear in the text.
 */
export interface SecretPattern {
  pattern: string;
  ignoreCase?: boolean;
}

export const MASK = "[masked]";

const raw = String.raw;

/** Keys whose issuers mark them. The look-ahead asks for a digit or a capital, which a name such as `sk-learn-…` lacks. */
const PREFIXED = [
  raw`(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|xai-|pplx-|tvly-|pypi-|whsec_|dop_v1_|shpat_|lin_api_|GOCSPX-|ya29\.)(?=[\w-]{0,32}[0-9A-Z])[\w-]{16,4096}`,
  raw`(?:hf_|npm_|gsk_|r8_|ntn_|sk_)[A-Za-z0-9]{30,4096}`,
  raw`AIza[\w-]{30,4096}`,
  raw`(?:AKIA|ASIA)[A-Z0-9]{16}\b`,
  raw`SG\.[\w-]{16,64}\.[\w-]{16,4096}`,
  raw`(?<!-)eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8,4096}`,
].join("|");

const NAME =
  "(?:(?:api|access|secret|private|auth|server|master|account|signing|encryption|license)[_ -]?key|secret|token|passw(?:or)?d|passphrase)";
const PASSWORD = "(?:pass(?:word|phrase|code)|passwort|contraseña|mot de passe)";
/** Quotes may be escaped, as they are inside JSON text. */
const QUOTE = raw`\\?["'\x60]`;
const ASSIGN = raw`(?:${QUOTE})?[ \t]{0,8}(?::=|=>|[:=])[ \t]{0,8}`;
/** Not a variable, a placeholder, a path or an earlier mask. */
const LITERAL = raw`(?![$<{%*\[~=]|\.{0,2}/)`;
/** A character of a value that ends at white space, a quote or a bracket. */
const BARE = raw`[^\s"'\x60\\,;&()\[\]{}<>\u0080-\uffff]`;
/** The value ends here, and is not the start of a call or an index. */
const END = raw`(?!${BARE}|[(\[])`;
/** A whole bare value. Matching it inside a look-ahead keeps the engine from trying every shorter one. */
const value = (minLength: number): string => raw`(?=(${BARE}{${minLength},1024}))\2(?![(\[])`;
/** Letters and digits together, which words and plain numbers are not. */
const MIXED = `(?=${BARE}{0,48}[0-9])(?=${BARE}{0,48}[a-z])`;

export const SECRET_PATTERNS: SecretPattern[] = [
  {
    pattern: raw`(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)(?:(?:\s|\\[rn]){1,40}(?:[\w-]{1,20}: [^\r\n]{0,100}|[A-Za-z0-9+/=]{16,4096}|[A-Za-z0-9+/=]{1,15}(?=(?:\s|\\[rn]){1,40}(?:-----END|=)))){1,400}`,
  },
  { pattern: raw`()\b(?:${PREFIXED})` },
  // Telegram bot tokens, and webhook addresses that are credentials in themselves.
  { pattern: raw`(\d{6}:)AA[\w-]{30,4096}` },
  { pattern: raw`(hooks\.slack\.com/services/|discord(?:app)?\.com/api/webhooks/)[\w/-]{20,4096}` },
  { pattern: raw`(://[^\s:/@]{0,100}:)${LITERAL}[^\s/"]{1,200}(?=@[\w\[])` },
  {
    pattern: raw`(authorization${ASSIGN}(?:${QUOTE})?(?:bearer|basic|token|bot) )${LITERAL}[\w.~+/=-]{8,4096}`,
    ignoreCase: true,
  },
  { pattern: raw`(bearer )(?=[\w.~+/=-]{0,60}\d)[\w.~+/=-]{20,4096}`, ignoreCase: true },
  // In an environment file any value of such a name is the credential itself.
  {
    pattern: raw`((?:PASSWORD|PASSWD|_PASS|_PWD|SECRET|_TOKEN|API_?KEY|(?:ACCESS|SECRET|PRIVATE|SERVER)_KEY)=(?:${QUOTE})?)(?![$<{%*\[=])${value(4)}`,
  },
  {
    pattern: raw`((?:passw(?:or)?d|passphrase|secret|api[_-]?key)${ASSIGN}${QUOTE})${LITERAL}[^\s"'\x60\\]{6,4096}(?=${QUOTE})`,
    ignoreCase: true,
  },
  { pattern: `(${NAME}${ASSIGN}(?:${QUOTE})?)${LITERAL}${MIXED}${value(12)}`, ignoreCase: true },
  { pattern: raw`(--(?:password|token|api-key|secret)[= ])(?!-)${LITERAL}${MIXED}${BARE}{6,4096}`, ignoreCase: true },
  // As people say it: "my password is …", "the API key for staging is …".
  {
    pattern: raw`((?:${PASSWORD}(?:(?: (?:for|to|on) [^\r\n]{1,40}?)? (?:is|ist|es|est)(?: now)?:? |${ASSIGN})|密码[是为:：] ?)(?:${QUOTE})?)${LITERAL}(?=${BARE}{0,48}[0-9])${BARE}{6,128}(?<!\.)(?=\.?${END})`,
    ignoreCase: true,
  },
  {
    pattern: raw`(${NAME}(?: (?:for|to|on) [^\r\n]{1,40}?)? is:? (?:${QUOTE})?)${LITERAL}${MIXED}[\w+/=-]{20,4096}`,
    ignoreCase: true,
  },
];

const compiled = SECRET_PATTERNS.map(({ pattern, ignoreCase }) => new RegExp(pattern, ignoreCase ? "gi" : "g"));

export const maskSecrets = (text: string): string =>
  compiled.reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), text);
