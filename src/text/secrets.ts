/**
 * A kind of credential. Group 1 of the pattern is kept, and the rest of the match is masked.
 * Patterns use only syntax that JavaScript and Python (with `re.ASCII`) share, because the plugin masks what it spools
 * with this list. Scanning libraries give no such list. Each pattern bounds what it scans, so the cost is linear.
 */
export interface SecretPattern {
  pattern: string;
  ignoreCase?: boolean;
}

export const MASK = "[masked]";

const raw = String.raw;

/** White space parts the choices, so a space within one is written `\x20`. */
const anyOf = (choices: string): string => `(?:${choices.trim().split(/\s+/).join("|")})`;

/** Words in any letter case, for a pattern that must tell the cases apart elsewhere. They may hold no class or escape. */
const anyCase = (words: string): string =>
  words.replace(/(?<!\\)\p{L}/gu, (letter) =>
    letter.toUpperCase() === letter ? letter : `[${letter}${letter.toUpperCase()}]`,
  );

// Keys that their issuers give a prefix.

/** These prefixes occur in no word, so they count wherever they stand. */
const DISTINCT_PREFIX = anyOf(raw`
  [sr]k_(?:live|test)_ gh[pousr]_ github_pat_ gl(?:pat|rt|dt|ptt)- xox[abeprs]- xapp- pplx- tvly- pypi-AgE whsec_
  do[opr]_v1_ shp(?:at|ss|ca|pa)_ lin_api_ GOCSPX- ya29\. keryx_(?=[\w-]{43}) dckr_pat_ glsa_ glc_ey sntry[su]_ nvapi- figd_
  sbp_ sb_secret_ pscale_(?:pw|tkn)_ hv[sb]\. dp\.(?:pt|st|ct|sa)\. PMAK- NRAK- ATATT3 sq0(?:atp|csp)- xkeysib- tskey- ops_ey
  AGE-SECRET-KEY- rubygems_ lsv2_(?:pt|sk)_ pcsk_ nfp_ fo1_ AKCp AIza eyJhIjoi`);
/** These also end words, so they must begin one. An escape or a colour code before them is no part of a word. */
const SHORT_PREFIX = anyOf("sk- xai- hf_ npm_ gsk_ r8_ ntn_ sk_ pul- dapi key- re_");
const WORD_START = raw`(?:(?<![A-Za-z0-9_-])|(?<=\\[nrt])|(?<=%[0-9A-F]{2})|(?<=[0-9]m))`;
/** A name such as `sk-learn-and-others` has no long run of letters and digits together. */
const RANDOM = raw`(?=[\w.-]{0,60}?(?=[A-Za-z]{0,15}[0-9])[A-Za-z0-9]{16})`;

const PREFIXED: string[] = [
  raw`\d{6,12}:AA[\w-]{30,4096}`,
  raw`${DISTINCT_PREFIX}(?=[\w.-]{0,40}[0-9A-Z])[\w-](?:\.?[\w-]){15,4096}`,
  raw`(?=${SHORT_PREFIX}|A[KS]IA|SG\.|eyJ|[MNO][\w-]{23})${WORD_START}(?:${SHORT_PREFIX}${RANDOM}[\w-]{16,4096}|(?:AKIA|ASIA)[A-Z0-9]{16}\b|SG\.[\w-]{16,64}\.[\w-]{16,4096}|eyJ[\w-]{8,2000}\.eyJ[\w-]{8,8000}\.[\w-]{8,4096}|[MNO][\w-]{23,27}\.[\w-]{6}\.(?=[\w-]{0,26}[0-9])[\w-]{27,40})`,
];

// Values that a name or a command shows to be a credential.

const PASSWORD_WORD = anyOf(`
  pass(?:word|wd|phrase|code|wort|ord) kennwort contraseña contrasenya senha palavra.passe wachtwoord mot.de.passe hasło heslo
  şifre parola lösenord adgangskode salasana jelszó lozinka kata.sandi mật.khẩu пароль κωδικός 密码 密碼 口令 パスワード 비밀번호 비번
  पासवर्ड รหัสผ่าน סיסמ كلمة.(?:المرور|السر) رمز.عبور`);
const PASSWORD = `(?:${PASSWORD_WORD}|[_.-](?:pass|pwd|pw)|(?:bind|root)pw)`;
/** Whatever such a name holds is a credential. */
const STRONG_NAME = `(?:${PASSWORD}|(?<!existing)(?<!:[0-9]{12}:)secret(?:[_-]?key(?:[_-]base)?)?|psk|(?:api|access|private|master|encryption|signing(?!key =))[_ -]?key)`;
/** Such a name may hold something else, as a parser's token does. */
const WEAK_NAME = `(?:${STRONG_NAME}|token|credentials?|(?:auth|server|account|license|subscription|app|preshared|unseal|recovery|shared|admin|client|role)[_ -]?key(?: ?\\d)?|key-data|[?&](?:sig|appid|[a-z-]{0,8}signature)|["_]auth)`;
const UPPER_NAME = anyOf(
  "PASS(?:WORD|WD|PHRASE) (?:_|SSH|DB)PASS _PWD? SECRET(?:_KEY_BASE)? _TOKEN APIKEY _AUTH (?:API|ACCESS|SECRET|PRIVATE|SERVER|APP|MASTER|ENCRYPTION|SIGNING|LICENSE|ADMIN|AUTH)_KEY",
);

/** Quotes may be escaped, as they are inside JSON text. */
const QUOTE = raw`\\?["'\x60]`;
/** A setting may be written as a pair of fields, one for its name and one for its value. */
const PAIRED = raw`(?:${QUOTE})?,?\s{0,40}(?:${QUOTE})?(?:[A-Z][a-z]{1,12})?[Vv]alue(?:${QUOTE})? ?[:=] ?`;
/** A type may come before the sign, and Markdown's bold may close before it or after it. `||` and `??` give a default. */
const ASSIGN = raw`(?:(?:${QUOTE}\]?|\*\*|:? &?[Ss]tr(?:ing)?(?= =)|\[\])?[ \t]{0,24}(?::=|=>|\?=|[:=]|(?:\|\||\?\?)(?= ?["']))(?:\*\*)?[ \t]{0,24}|${PAIRED})`;
const LINE_END = raw`(?=[ \t]{0,40}(?:[\r\n]|\\[rn]|$| #))`;
/** What may come before a line's own text: a number, a diff's sign, a bullet. */
const LINE_START = raw`(?:(?<![^\n])|(?<=\\n))[^A-Za-z\n\\]{0,16}`;

/** One character of a value. A backslash may begin the next line, as it does inside JSON text. */
const CHAR = raw`[^\s"'\x60\\\u0080-\uffff]`;
/** The same, where the value ends at a separator or a bracket. */
const BARE = raw`[^\s"'\x60\\,;&()\[\]{}<>\u0080-\uffff]`;
const QUOTED = raw`[^\r\n"'\x60\\]`;

const VARIABLE = raw`\$[{(]|\$[A-Za-z_]{1,60}(?!${BARE})|\$[A-Z][A-Z0-9_]{1,60}(?!${BARE})|\$\d(?!${BARE})|%\w{1,60}%|%[s(]`;
const CODE = raw`[\w.]{1,60}[(\[]["'\x60)]|[\w.]{0,40}(?:env|config|settings|secrets|self|this|var)\.`;
const PLACEHOLDER = raw`</?[\w -]{1,60}>|\{[{\w]|\*{3}|\[[A-Za-z]{4,12}\]|\.{3}|[Xx]{4}|your[_ -]|[=~]|\.{0,2}/[\w.-]{1,40}/`;
/** A key's prefix with the rest left out, as in `sk-ant-...`. */
const ELIDED = raw`(?:[a-z]{2,10}[_-]){1,3}(?:\.{3}|…|\*{3}|[Xx]{4,64})(?!\w)`;
/** Where a vault keeps the value. */
const REFERENCE = raw`(?:op|vault|keyring|ref\+[a-z]{1,16})://|arn:aws`;
/** A value that is written out, and is not an earlier mask. */
const LITERAL = `(?!${VARIABLE}|${CODE}|${PLACEHOLDER}|${ELIDED}|${REFERENCE})`;
/** What stands after such a name in a type, a schema, a form or an error message. */
const NO_VALUE = raw`(?!${anyOf(raw`
  str(?:ing)? secretstr bytes text number bool(?:ean)? any unknown undefined null none nil true false yes no required optional
  empty missing invalid incorrect hidden redacted unchanged expired \w{0,30}(?:pass|pwd|secret|token|key)[a-z_]{0,30}`)}(?!${BARE}))`;
/** Letters and digits together, which words and plain numbers are not. */
const MIXED = `(?=${BARE}{0,48}[0-9])(?=${BARE}{0,48}[a-z])`;
/** A random key may have no digit. Its letters then change case more often than those of a name in camel case. */
const JUMBLED = raw`(?=(?:[\w+/-]{0,10}?[a-z][A-Z]){3})(?=(?:[\w+/-]{0,16}?[A-Z][a-z]?[A-Z]){2})(?![\w+/-]{0,60}[a-z]{7})(?!(?:[\w+/-]{0,30}?[A-Z][a-z]{3}){3})`;
/** A whole value that is not the start of a call. The look-ahead keeps the engine from trying every shorter one. */
const LONG_VALUE = raw`(?=(${BARE}{12,4096}))\2(?![(\[])`;
const SHORT_VALUE = raw`(?=(${CHAR}{4,256}))\2`;
/** An argument of a command, with the kept text's opening quote if it has one. */
const ARGUMENT = raw`(?!-)${LITERAL}(?:(?<=["'])${QUOTED}{1,200}|${CHAR}{1,200})`;
/** After `NAME=value`, these words show that the rest of the line is a command, and no part of the value. */
const COMMAND = anyOf(
  "psql pg_\\w+ mysql\\w* node npm npx pnpm yarn python3? uv pytest make docker bash sh go cargo java php ruby rails bundle curl git gh",
);

/** What people put between the word for a password and the password: whose it is, and then a verb or a colon. */
const OWNER = raw`(?: (?:is )?(?:\w{1,12} )?(?:for|to|on|of|für|del?|d[uoa]|para|voor|от|для|к) [^\r\n]{1,40}?)?`;
const IS = "(?: (?:is|was|ist|lautet|es|est|é|to)(?: now| still)?:? |: )";

/** A bracket or a separator within a word belongs to the password, unless it opens a call or another setting follows. */
const REST_OF_WORD = raw`(?![(\[][\w.]{1,60}[\]),](?!\w))(?:[&;(\[{<>}\])]{1,3}(?![\w.-]{1,40}[=:]|/|masked\])${BARE}{1,64}){0,8}`;

const NAMED: SecretPattern[] = [
  // In an environment file, the value is the rest of the line. Elsewhere it ends at a space.
  {
    pattern: raw`(${LINE_START}(?:export )?[A-Z0-9_]{0,60}${UPPER_NAME}=)${LITERAL}${CHAR}{1,200}(?: (?!${COMMAND}\b|[-#|&./])[^\s"'\x60\\=/]{1,40}){1,8}${LINE_END}`,
  },
  {
    pattern: raw`(${UPPER_NAME}(?:${QUOTE}, ?(?=${QUOTE}${CHAR}{4,200}${QUOTE}(?!:))|${ASSIGN}| )${QUOTE})${LITERAL}(?![A-Z_]{1,60}["'])${QUOTED}{4,4096}(?=${QUOTE})`,
  },
  {
    pattern: raw`(\b(?:ENV|[Ss]et[Ee]nv|set[x]?(?: -\w{1,3})?) \w{0,60}${UPPER_NAME} )(?!--[a-z])${LITERAL}${CHAR}{4,4096}`,
  },
  { pattern: raw`(${UPPER_NAME}=)${LITERAL}(?!(?:true|false|null|None)\b)${CHAR}{4,4096}` },
  {
    pattern: raw`(${UPPER_NAME}(?::[ \t]{1,8}|[ \t]{1,8}= ?|\s{1,40}value: ))${LITERAL}(?![A-Z_]{1,60}(?!${CHAR})|(?:true|false|null|None|True|False|str|string)\b)${SHORT_VALUE}(?<![,;{(])${LINE_END}`,
  },
  ...[
    // A quoted value that speaks of a password is a label for one.
    raw`(${STRONG_NAME}${ASSIGN}${QUOTE})${LITERAL}${NO_VALUE}(?!${QUOTED}{0,60}(?: pass|password ))${QUOTED}{4,4096}(?=${QUOTE})`,
    raw`(\b(?:pass|pwd|pw)${ASSIGN}${QUOTE}|(?:${LINE_START}|\(setq |set )[\w.-]{0,40}${PASSWORD} ${QUOTE})${LITERAL}${NO_VALUE}${CHAR}{6,200}(?=${QUOTE})`,
    // One of several settings on a line. An argument in code would end at a comma or a bracket.
    raw`(${PASSWORD}=)${LITERAL}${NO_VALUE}(?![a-z_]{1,60}\.[a-z_])${BARE}{6,200}(?=[ &"'])`,
    // Alone on its line, as in YAML, an INI file or a list. A name with a dot or a bracket in it is code.
    raw`((?:${STRONG_NAME}|key content)${ASSIGN}|${LINE_START}pass(?: = |: )(?=${BARE}{8})(?![\w./-]{0,60}(?:test|/)))${LITERAL}${NO_VALUE}(?![a-z_]{1,60}[.(\[][\w.]{0,60}(?:[()\[\s]|$)|[a-z]{1,30}_[a-z_]{1,30}\s|\w{1,40}\(\w{0,40}[,)](?!${BARE}))${SHORT_VALUE}(?<![,;{(.])${LINE_END}`,
    raw`(${WEAK_NAME}${ASSIGN}(?:${QUOTE})?)${LITERAL}${MIXED}${LONG_VALUE}`,
    // A table's row, and an element of XML.
    raw`(\| \**${STRONG_NAME}\** {1,40}\| {1,8}\x60?)${LITERAL}${MIXED}[^\s|\x60]{6,200}(?=\x60? {1,80}\|)`,
    raw`(${STRONG_NAME}(?:">(?=[^\s<]{4,200}</(?:string|entry|prop|param|value))|</(?:key|name)>\s{0,40}<(?:string|value)>)|<[\w:.-]{0,30}(?:${STRONG_NAME}|token|keymaterial)(?: [^<>]{1,200})?>(?=[^\s<]{4,200}</))${LITERAL}${NO_VALUE}[^\r\n"<]{4,200}(?=<)`,
    // A call that takes a password by itself, after the field's name, or after the user's.
    raw`((?:(?:set|with|\.)_?${STRONG_NAME}\(|${PASSWORD}["']\)?\)?\.(?:fill|type|send_?keys)\(|(?:fill|type|put|set\w{0,10})\(["'][^"'\r\n]{0,40}${PASSWORD}["'], ?|(?:log_?in|sign_?in|auth|authenticat(?:e|ion)|credentials?)(?: ?= ?)?\((?:["'][^"'\r\n]{1,100}["']|\w{0,20}(?:user|mail|name|login)\w{0,20}), ?)["'])${LITERAL}${NO_VALUE}[^\s"'\\]{6,200}(?=["'])`,
    // The words that restore a wallet, and the groups of letters that stand for a password in one app.
    raw`((?:(?:seed|recovery|backup|secret)[ _](?:phrase|words)|mnemonic)${OWNER}(?:${IS}|${ASSIGN})\s?(?:${QUOTE})?)(?!(?:[a-z]{1,8} ){0,11}(?:the|and|for|with|was|are|not) )[a-z]{3,8}(?: [a-z]{3,8}){11,23}\b`,
    raw`(app[ -]password${OWNER}${IS})[a-z]{4}(?:[ -][a-z]{4}){3}\b`,
    raw`([;?&] ?(?:password|passwd|pwd)=|wifi:[^\s]{0,80};p:)${LITERAL}[^\s"'\x60\\;&<]{3,200}`,
    raw`(--(?:[a-z-]{0,20}(?:pass(?:word|phrase|wd)?|pwd)|(?:(?:auth|access|api)-)?token|(?:api|auth|access|secret)-?key|(?:client-)?secret)[= ](?:${QUOTE})?)${NO_VALUE}(?:(?<!\w )|(?=${CHAR}{0,48}[^a-z\s,.])|(?=\w{6,60}(?: -|${LINE_END})))${ARGUMENT}`,
    // SQL, a netrc file, and settings that take a value after a space.
    raw`((?:identified (?:with \w{1,40} )?by|(?:with|login|encrypted|user \w{1,60}|role \w{1,60}) password|set password(?: for \S{1,80})? =) ${QUOTE})${LITERAL}${QUOTED}{1,200}`,
    raw`(login[ \t]{1,8}\S{1,100}(?:\s|\\n){1,20}password[ \t]{1,8})(?=\S{1,200}(?:${LINE_END}| machine| account))${NO_VALUE}${LITERAL}${CHAR}{1,200}`,
    raw`((?:requirepass|masterauth|add-authtoken|\d> auth|auth plain|vault login(?= \S{20})|aws_secret_access_key|-(?:store|key)pass) (?:${QUOTE})?|-pass(?:in|out)? pass:)(?=${CHAR}{6})${ARGUMENT}`,
    raw`(cookie${ASSIGN}(?:${QUOTE})?|(?: -b|--cookie) (?:${QUOTE})?)(?=(?:[\w.-]{1,60}=[^\s;]{0,200}; ?){0,20}[\w.-]{1,60}=${LITERAL}[^\s;"']{12})${QUOTED}{1,8192}`,
    raw`(authorization${ASSIGN}(?:${QUOTE})?(?:bearer|basic|token|bot|api-?key) )${LITERAL}[\w.~+/=|-]{8,4096}`,
    raw`(bearer )(?=[\w.~+/=-]{0,60}\d)[\w.~+/=-]{20,4096}`,
    // As people say it: "my password is …", "the API key for staging is …".
    raw`((?:${PASSWORD}(?:${OWNER}${IS}|${ASSIGN})|\bp(?:wd?|ass)(?: is |: ?)|${PASSWORD}(?:[是为為は는은：]| -| —) ?)(?:${QUOTE})?)${LITERAL}(?=${BARE}{0,48}[0-9])(?![\w./-]{1,80}\.[a-z]{1,4}\b|[\d-]{10}(?![^\sT.,]))${BARE}{6,128}${REST_OF_WORD}(?<!\.)(?=\.?(?!${BARE}|[(\[]))`,
    raw`(${PASSWORD}${OWNER} (?:is|ist|lautet|es|est|é)(?: now| still)?:? ${QUOTE})${LITERAL}${NO_VALUE}${QUOTED}{4,128}(?=${QUOTE})`,
    // One of plain letters ends its sentence, and is too long for most words and ends unlike those that describe a thing.
    raw`(${PASSWORD}${OWNER} is(?: now| still)?:? )${NO_VALUE}(?:[a-z]{10,64}|[a-z]{2,12}(?:-[a-z]{2,12}){2,8})(?<!ed|ly|al|ic|ry|ss|en|us)(?<!ing|ive|ble|ent|ant|ect|ate|ure|ase|ere|ext|ete|ult|ard)(?=[,.]?${LINE_END}|[,.] )`,
    // One that was generated has any signs in it, and ends the line. With nothing before it, it must not look like a word.
    raw`(${PASSWORD}${OWNER}${IS})${LITERAL}(?=${CHAR}{0,48}[0-9])(?=[a-z0-9]{0,48}[;&(<>])${CHAR}{8,64}(?<![,;.)])${LINE_END}`,
    raw`(${WEAK_NAME}${OWNER} is:? (?:${QUOTE})?)${LITERAL}${MIXED}[\w+/=-]{20,4096}`,
  ].map((pattern) => ({ pattern, ignoreCase: true })),
  {
    pattern: raw`(${anyCase("(?:token|secret|(?:api|access|auth)[_-]?key)")}${ASSIGN}(?:${QUOTE})?)${LITERAL}${JUMBLED}[\w+/-]{16,4096}={0,2}(?![\w+/(\[-]|\.\w)`,
  },
  // A setting that is called just "key" is often an id or a public key, so it must be alone on its line, and jumbled.
  {
    pattern: raw`((?<![^\n])[ \t]{0,16}key ?[:=] ?(?:${QUOTE})?)${JUMBLED}[A-Za-z0-9+/]{24,4096}={0,2}(?=(?:${QUOTE})?${LINE_END})`,
  },
  // Any other key, if its value is long and random. One in a single letter case may be a hash.
  {
    pattern: raw`([_.](?<![Pp]ublic.|PUBLIC.)(?<!pub.|PUB.)(?:key|KEY)${ASSIGN}(?:${QUOTE})?)(?=[A-Za-z0-9+/]{0,40}[0-9])(?=[A-Za-z0-9+/]{0,24}[a-z][A-Z])(?![A-Za-z0-9+/]{0,24}[a-z]{9})[A-Za-z0-9+]{8}[A-Za-z0-9+/=]{24,8192}`,
  },
  {
    pattern: raw`((?:_(?<!PUBLIC_|_CACHE_)(?<!PUB_)(?:KEY|SALT|API)(?:${ASSIGN}|', ?)|[?&]key=|[?&]code=(?=[\w-]{30})|[Ss]ession_?(?:[Kk]ey|[Tt]oken)${ASSIGN})(?:${QUOTE})?)${LITERAL}(?=[\w+/-]{0,20}\d[A-Za-z]{1,12}\d|[\w+/-]{0,20}[a-z][A-Z]{2}[a-z])[\w+/=-]{24,4096}`,
  },
  // Programs that take a password after a short flag.
  {
    pattern: raw`((?:sshpass -p ?|${anyOf(raw`
      (?:(?:mysql|mariadb)[\w-]{0,10}|\b7z[az]?|\b(?:un)?rar)\x20[^\r\n]{0,160}?(?<=\s)-p redis-cli\x20[^\r\n]{0,160}?(?<=\s)-a\x20
      (?:mongo[a-z]{0,8}|(?:docker|podman|az|oc)\x20login)\x20[^\r\n]{0,160}?(?<=\s)-p\x20(?![\d:]{1,12}\s)
      \s-[uU]\x20?[A-Za-z][\w@.-]{0,60}\x20-[pPw]\x20(?=${CHAR}{0,40}[A-Za-z]${CHAR}{0,40}[0-9]) (?:secrets?|vault)\x20(?:set|create|put)\x20[^\r\n]{0,160}?(?<=\s)--(?:body|value)[\x20=]
      ssh-keygen\x20[^\r\n]{0,160}?(?<=\s)-[NP]\x20 openssl\x20[^\r\n]{0,160}?(?<=\s)-k\x20 snmp[a-z]{3,8}\x20[^\r\n]{0,160}?(?<=\s)-[cAX]\x20
      (?:sqlcmd|zip|ipmitool|mosquitto_[a-z]{3})\x20[^\r\n]{0,160}?(?<=\s)-P\x20 ldap[a-z]{3,8}\x20[^\r\n]{0,160}?(?<=\s)-w\x20`)})(?:${QUOTE})?|(?:curl|http|xh) [^\r\n]{0,400}?(?<=\s)(?:-[a-zA-Z]{0,4}u|-a|--user|--auth)[ =]?(?:${QUOTE})?[^\s:"']{1,100}:)${ARGUMENT}`,
  },
  // Programs that take it after the user's name, or as an argument in a fixed place.
  {
    pattern: raw`(${anyOf(raw`
      (?:smb|rpc)[a-z]{3,8}\x20[^\r\n]{0,160}?-U\x20?["']?[^\s%]{1,60}% lftp\x20[^\r\n]{0,160}?-u\x20["']?[^\s,]{1,60},
      (?:sqlplus\x20(?:-\w\x20)?|jdbc:oracle:thin:)\w{1,60}/ htpasswd\x20(?=-\w{0,3}b)(?:-\w{0,3}n\w{0,3}|-[^n\s]{1,4}\x20\S{1,100})\x20\S{1,100}\x20["']?
      (?:wpa_passphrase|rabbitmqctl\x20(?:add_user|change_password))\x20(?:"[^"\r\n]{1,60}"|\S{1,60})\x20["']? ConvertTo-SecureString\x20(?:-String\x20)?["']`)})${ARGUMENT}`,
  },
  // Programs that read it from a pipe.
  {
    pattern: raw`((?:echo|printf) (?:-[ne] )?["']?(?:[\w.-]{1,40}:(?=[^|\r\n]{1,200}\| ?(?:sudo )?chpasswd))?)(?=[^|\r\n]{1,200}\| ?(?:sudo -k?S|[^|\r\n]{0,160}?(?:chpasswd|passwd --stdin|--password-stdin)))(?![\w.-]{1,40}:[\[$]|%s)${ARGUMENT}`,
  },
];

// Values that look like a credential and stand near a word for one, whatever the language or the syntax between them.

/** The words between a cue and its value. They stay in one sentence and on one line, unless a colon ends that line. */
const gap = (chars: number): string =>
  raw`(?:(?!\[masked\]|[.?!] |\\n)[^\r\n。]){0,${chars}}?(?:[:：>|]-?[ \t]{0,8}(?:\r?\n|\\n){1,2}[ \t]{0,16}(?:<\w{1,12}>)?)?(?:(?<![^\s"'\x60=:,(>*\u0080-\uffff])|(?<=\\n))`;
const SIGN = "[!#$%&*@^+?~]";
const TYPED = raw`[\w.!#$%&*@^+?~-]`;
const WORD_END = raw`(?<![.?*])(?=[.?*]{0,2}(?:[\s"'\x60\\,;)|<\u0080-\uffff]|$))`;
/** An address, a file, a version, a date, a piece of code, or the name of a standard. */
const NO_PASSWORD = raw`(?!${anyOf(raw`
  ${TYPED}{1,60}\.[a-z]{2,6}(?!\w) [\w.-]{1,60}@[\w-]{1,40}\.\w ${TYPED}{0,40}\d\.\d [\d-]{8} [-.#@&*!_%+^~] ${TYPED}{0,60}(?:&&|\?\.|\.\.|\+\+|__|&#)
  ${TYPED}{0,40}${anyCase("(?:sha|aes|base|argon|pbkdf|utf|pkcs|oauth|md|rsa|rfc|iso|int|win|x|ed|tls|wpa|ipv|http|cve|fido|ssh|log|python|sqlite)")}[-_]?(?:[1-8]|1[0-2]|16|32|64|128|256|384|509|512|25519)(?!\d|${TYPED}{0,40}${SIGN})
  1[Pp]assword (?:Windows|Office|Ubuntu|Debian|iPhone|Android)\d [A-Za-z]{0,12}(?:[Ii]ssue|PR|[Bb]ug|[Tt]icket|[Oo]rder)#\d (?:RFC|CVE|ISO)-?\d \w{1,40}%[23][0-9A-F]`)})`;
const typedWord = (marks: string): string =>
  `(?=${TYPED}{0,40}[0-9])${LITERAL}(?=${TYPED}{0,40}[a-z])(?=${marks})${NO_PASSWORD}${TYPED}{7,64}${WORD_END}`;
/** A word with a digit and a sign in it, which hardly anything but a password has. */
const SURE_PASSWORD = typedWord(`(?=${TYPED}{0,40}[A-Z]|[a-z0-9]{6,40}[!#$])${TYPED}{1,40}[!#$%&*@]`);
/** Or one with a number at its end, or with a digit in place of a letter. */
const LIKELY_PASSWORD = typedWord(
  raw`${TYPED}{1,40}${SIGN}|[A-Za-z][A-Za-z_.-]{2,40}\d{2,8}[A-Za-z]{0,8}(?![\w-])|[A-Za-z]{0,12}[A-Za-z]\d(?:[a-z][A-Za-z]|[A-Z][a-z]{2})(?![\w.]{0,40}[_.])|${TYPED}{0,20}?[a-z][A-Z]{0,3}\d[A-Za-z]{1,4}\d(?=${TYPED}{0,20}[A-Z])`,
);
/** A long run in which letters and digits alternate as they do in no name. An id in the form of a UUID has none. */
const LIKELY_KEY = raw`(?=[\w+/.~-]{20})${LITERAL}(?=[\w+/.~-]{0,40}?(?=[A-Za-z0-9]{14})(?![A-Za-z0-9]{0,20}[a-z]{4}[A-Z][a-z]{4})[A-Za-z]{0,14}\d{1,12}[A-Za-z]{1,14}\d)(?![\w.-]{0,40}[a-z]{5}[/.])[\w+/.~-]{20,4096}={0,2}(?<!\.)(?=\.?(?:[\s"'\x60\\,;)<&*\u0080-\uffff]|$))`;

const PASSWORD_CUE = raw`(?:${anyCase(PASSWORD_WORD)}|(?<![A-Za-z])${anyCase("(?:(?:bind|root)?pwd?|mdp|clave|creds|psk|wi-?fi(?=:)|snmp-server community|r(?:o|w)community)")}(?![A-Za-z]))`;
const LOGIN_CUE = anyCase(
  "(?:log(?:ged)? ?(?:in|on)|sign ?in|credential|secret|pass|auth|user|admin|root|account|wi-?fi|connect|/p(?=:)|/u(?=:))",
);
const KEY_WORD = anyOf(
  "token secret credential key schlüssel clé clave chave jeton токен ключ 密钥 令牌 トークン キー 토큰",
);
/** What is public, or only names or sums up a key. */
const NO_KEY = raw`(?![^\r\n]{0,30}?(?<![a-z])${anyCase(raw`(?:pub|finger|hash|sha|digest|commit|ssh-|cache|checksum|address|contract|id(?:\b|emp))`)})`;
const KEY_CUE = raw`(?:(?:${anyCase("(?:api|access|auth|secret|private|licen(?:s|c)e|my|the|this|our|new|your)")}[ _-]?|(?<![Kk])(?![Kk][Ee][Yy]))${anyCase(KEY_WORD)})(?![A-Za-z]{2})`;

const NEARBY: SecretPattern[] = [
  `(${PASSWORD_CUE}${gap(60)})${LIKELY_PASSWORD}`,
  `(${PASSWORD_CUE}${NO_KEY}${gap(100)})${LIKELY_KEY}`,
  `(${LOGIN_CUE}${gap(50)})${SURE_PASSWORD}`,
  // Right after its cue, or after the user's name in a call that connects, any word with a digit will do.
  raw`(${anyCase("(?:password|passwd|pass|pwd?)")} {1,24}(?:${QUOTE})?|(?:onnect(?:ion)?|WiFi\.begin)\((?:[^()\r\n]{0,120}, ?)?"[\w@. -]{1,40}", ?")${typedWord(raw`[A-Za-z][A-Za-z0-9]{6,40}(?![\w-])`)}`,
  // Drivers take the host, the user's name and the password in that order, whatever the call is named.
  raw`(\(["'](?:localhost|\d{1,3}(?:\.\d{1,3}){3}|[\w.-]{1,60}\.(?:com|net|org|io|lan|local|internal))(?::\d{1,5})?["'], ?(?:\d{1,5}, ?)?["'][\w@.-]{1,40}["'], ?["'])${typedWord(raw`${TYPED}{0,40}(?:[A-Z]|${SIGN})|[a-z0-9]{7,40}["']`)}`,
  // An address stands for the user's name.
  raw`(@[\w.-]{1,60}\.[a-z]{2,8}:)${LIKELY_PASSWORD}`,
  // In a table, the cue heads the column.
  raw`(${anyCase(PASSWORD_WORD)}(?= {0,24}[|,;\t\r\n])(?:(?!\[masked\])[\s\S]){1,300}?(?<=[|,;\t]) {0,24})${SURE_PASSWORD}`,
  `(${KEY_CUE}${NO_KEY}${gap(40)})${LIKELY_KEY}`,
].map((pattern) => ({ pattern }));
const BEFORE_CUE = raw`((?<![^\s"'\x60]))(?=\S{7,65} (?:is|as|ist|als|est|comme|es|como) [^\r\n.]{0,24}${anyCase(PASSWORD_WORD)})${LIKELY_PASSWORD}`;

const KEY_BEGINS = "(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)";
const KEY_LINE = "[A-Za-z0-9+/=]{40}";

/** These are quick to rule out, and are tried on the whole text. */
const ANYWHERE: SecretPattern[] = [
  // Each line of a private key may carry a number, a diff's sign or a log's prefix. The second is a key that was cut off.
  {
    pattern: raw`${KEY_BEGINS}(?=(?:(?!-----)[\s\S]){0,400}?${KEY_LINE})(?:(?!-----)[\s\S]){1,20000}?(?=(?:\s|\\[rn]){0,4}-{5,6}END)`,
  },
  { pattern: raw`${KEY_BEGINS}(?:(?:(?!-----)[\s\S]){0,160}?${KEY_LINE}[A-Za-z0-9+/=]{0,4096}){1,400}` },
  { pattern: raw`(Private-Lines: \d{1,3})(?:(?:\s|\\[rn]){1,4}[A-Za-z0-9+/=]{16,80}){1,100}` },
  // Addresses that are credentials in themselves or hold one, and a line of `.pgpass`.
  { pattern: raw`(hooks\.slack\.com/services/|discord(?:app)?\.com/api/webhooks/)[\w/-]{20,4096}` },
  { pattern: raw`(:(?:[56]432|5433):[\w*-]{1,60}:[\w-]{1,60}:)${LITERAL}${CHAR}{1,200}` },
  {
    pattern: raw`(://[^\s:/@]{0,100}:)${LITERAL}(?!(?:password|PASSWORD|pass)@[^\s@]{1,200}(?!\S))[^\s/"]{1,200}(?=@[\w\[])`,
  },
  { pattern: raw`(://)(?=[A-Za-z]{0,20}[0-9])[\w-]{20,200}(?=:?@\w)` },
  { pattern: raw`(:)${LITERAL}[^\s:/"@]{1,200}(?=@(?:tcp|unix)\()` },
  // A password's hash, as `/etc/shadow` holds it.
  { pattern: raw`(\$(?:[156y]|2[aby]|apr1|argon2id?)\$)(?=[\w$=,./+]{0,60}[A-Za-z0-9./+]{20})[\w$=,./+]{20,200}` },
  // A line of a cookie jar.
  { pattern: raw`(\t(?:TRUE|FALSE)\t\d{1,12}\t[\w.-]{1,60}\t)[^\s\\]{16,4096}` },
  // An operator's token from before Keryx's own had a prefix, as its file holds it.
  {
    pattern: raw`(^|["\n])(?=[\w-]{43}(?:\n|\\n|$))(?=[\w-]{0,42}[0-9])(?=[\w-]{0,42}[A-Z]{2})(?![\w-]{0,34}[a-z]{9})(?=[\w-]{0,42}[a-z][A-Z])[\w-]{43}`,
  },
];

/** These are slower, and are tried only around a hint. */
const HINTED: SecretPattern[] = [
  ...PREFIXED.map((key) => ({ pattern: `()${key}` })),
  ...NAMED,
  { pattern: BEFORE_CUE },
];

export const SECRET_PATTERNS: SecretPattern[] = [...ANYWHERE, ...HINTED, ...NEARBY];

const GIVES_VALUE = raw`(?:[\]*\\"'\x60]{0,4}[\x20\t]{0,24}[:=>,(<\[?|]|\s{1,40}value:|[\x20"])`;

/** Every match of a hinted pattern holds one of these. Several short scans are quicker than one long one. */
const HINTS = [
  new RegExp(
    anyOf(raw`
      pass(?:in\x20|out\x20|'|${GIVES_VALUE}) (?:secret|key(?:.base|-data|\d|material)?|token|credentials?|psk|sig(?:nature)?|appid|auth|pwd?)${GIVES_VALUE}
      authorization cookie bearer identified sqlplus add_user mnemonic [\x20_](?:phrase|words) (?:log_?in|sign_?in|authenticat(?:e|ion))[\x20=]{0,3}\(`),
    "gi",
  ),
  new RegExp(PASSWORD_WORD, "gi"),
  /ssh-keygen|openssl|snmp|vault login|jdbc:|_SALT|_API|[?&]code=|WIFI:|-(?:[pPawUS]|kS|[a-zA-Z]{0,4}u|b )(?<=\s-\w{1,5} ?)|-(?:-user|-auth|-body|-value|SecureString)/g,
  new RegExp(DISTINCT_PREFIX, "g"),
  new RegExp(raw`[_-](?<=${SHORT_PREFIX})[\w-]{16}`, "g"),
  /A[KS]IA|SG\.|eyJ|dapi|:AA/g,
  /\.[\w-]{6}\.[\w-]{27}/g,
];

/** How far a pattern may look before a hint, and after it up to a value that then runs on to a quote or the line's end. */
const BEFORE_CHARS = 500;
const AFTER_CHARS = 250;

function masker(patterns: SecretPattern[]): (text: string) => string {
  const compiled = patterns.map(({ pattern, ignoreCase }) => new RegExp(pattern, ignoreCase ? "gi" : "g"));
  return (text) => compiled.reduce((masked, pattern) => masked.replace(pattern, `$1${MASK}`), text);
}

const [maskAnywhere, maskHinted, maskNearby] = [masker(ANYWHERE), masker(HINTED), masker(NEARBY)];
const valueEnd = /["\n]|$/g;

/** The stretches that hold the hints. Each starts with the line before a hint's own, and ends with no value cut short. */
function stretchesOf(text: string): [start: number, end: number][] {
  const stretches: [number, number][] = [];
  const places = HINTS.flatMap((hint) => Array.from(text.matchAll(hint), ({ index }) => index));
  for (const index of places.sort((a, b) => a - b)) {
    const last = stretches.at(-1);
    const before = text.slice(Math.max(0, index - BEFORE_CHARS), index);
    const start = index - before.length + before.lastIndexOf("\n", before.lastIndexOf("\n") - 1) + 1;
    if (last && last[1] > index + AFTER_CHARS) continue;
    valueEnd.lastIndex = Math.min(index + AFTER_CHARS, text.length);
    const end = (valueEnd.exec(text)?.index ?? text.length) + 1;
    if (last && start <= last[1]) last[1] = end;
    else stretches.push([start, end]);
  }
  return stretches;
}

export function maskSecrets(given: string): string {
  const text = maskAnywhere(given);
  let [masked, done] = ["", 0];
  for (const [start, end] of stretchesOf(text)) {
    masked += text.slice(done, start) + maskHinted(text.slice(start, end));
    done = end;
  }
  return maskNearby(masked + text.slice(done));
}
