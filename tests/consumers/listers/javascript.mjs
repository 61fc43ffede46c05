// usage: node javascript.mjs GAME.ts...
// Compiles the games, which lie beside an installed package, and fails on any type error. Then prints a line for each
// part of the package's declarations: a 1 if a game uses it, or else a 0, then the part.
import ts from "typescript";

const files = process.argv.slice(2);
const program = ts.createProgram(files, {
  strict: true,
  noUncheckedIndexedAccess: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
  lib: ["lib.es2022.d.ts", "lib.webworker.d.ts"],
  skipDefaultLibCheck: true,
  types: [],
});
const problems = ts.getPreEmitDiagnostics(program);
if (problems.length > 0) throw new Error(ts.formatDiagnostics(problems, ts.createCompilerHost({})));
program.emit();
const checker = program.getTypeChecker();
const games = files.map((file) => program.getSourceFile(file));

const unaliased = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const mentioned = new Set();
const strings = new Set();

/** A key of an object or of a pattern stands for the property of the type that is expected there. */
function propertiesMeant(name) {
  const whole = name.parent.parent;
  if (name.parent.name !== name || !(ts.isObjectLiteralExpression(whole) || ts.isObjectBindingPattern(whole)))
    return [];
  const type = ts.isObjectBindingPattern(whole) ? checker.getTypeAtLocation(whole) : checker.getContextualType(whole);
  return (type?.isUnion() ? type.types : [type]).map((each) => each?.getProperty(name.text));
}

function noteUses(node) {
  if (ts.isStringLiteral(node)) strings.add(node.text);
  if (ts.isIdentifier(node)) {
    for (const symbol of [checker.getSymbolAtLocation(node), ...propertiesMeant(node)].filter(Boolean))
      for (const declaration of unaliased(symbol).declarations ?? []) mentioned.add(declaration);
  }
  ts.forEachChild(node, noteUses);
}
games.forEach(noteUses);

const lines = new Map();
const print = (used, line) => lines.set(line, used || lines.get(line));
const printer = ts.createPrinter({ removeComments: true });
const textOf = (node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/\s+/g, " ");
const isWord = (node) => ts.isLiteralTypeNode(node) && ts.isStringLiteral(node.literal);

/** The words of a union and the members of an object have lines of their own, since a release may add some. */
function listType(name, type) {
  if (isWord(type)) {
    const { text } = type.literal;
    // Some stand for keys, as in Record<"grid", boolean>.
    print(
      strings.has(text) || games.some((game) => new RegExp(`\\b${text} ?[:,}]`).test(game.text)),
      `${name} has "${text}"`,
    );
    return "word";
  }
  // It stands for the words that a game adds to a union, such as the names of its own terrain types.
  if (textOf(type) === "(string & {})") return "word";
  if (ts.isTypeLiteralNode(type)) {
    listMembers(name, type.members);
    return "object";
  }
  if (ts.isUnionTypeNode(type)) return [...new Set(type.types.map((each) => listType(name, each)))].join(" | ");
  if (ts.isIntersectionTypeNode(type)) return type.types.map((each) => listType(name, each)).join(" & ");
  if (ts.isParenthesizedTypeNode(type)) return `(${listType(name, type.type)})`;
  if (ts.isArrayTypeNode(type)) return `${listType(name, type.elementType)}[]`;
  if (!ts.isTypeReferenceNode(type) || !type.typeArguments) return textOf(type);
  return `${textOf(type.typeName)}<${type.typeArguments.map((each) => listType(name, each)).join(", ")}>`;
}

function listMember(name, member) {
  const used = mentioned.has(member);
  member.parameters?.forEach((parameter, place) => {
    const type = listType(`${name} argument ${place}`, parameter.type);
    print(used, `${name} ${parameter.questionToken ? "may take" : "takes"} ${type}, in place ${place}`);
  });
  const call = member.parameters && !ts.isGetAccessor(member) ? "()" : "";
  print(used, `${name}${member.questionToken ? "?" : call}: ${member.type ? listType(name, member.type) : "constant"}`);
}

function listMembers(owner, members) {
  for (const member of members) {
    if (ts.isConstructorDeclaration(member)) print(false, `new ${owner}`);
    else if (!ts.isPrivateIdentifier(member.name)) listMember(`${owner}.${member.name.text}`, member);
  }
}

/** A class is listed with what it inherits, since its bases are not exported. */
function membersOf(declaration) {
  const bases = ts.isClassDeclaration(declaration) ? checker.getTypeAtLocation(declaration).getBaseTypes() : [];
  const inherited = bases.map((base) => base.symbol.declarations[0]).filter(ts.isClassDeclaration);
  return [...declaration.members, ...inherited.flatMap(membersOf)];
}

const entry = program.getSourceFiles().find((file) => file.fileName.endsWith("realmgen/dist/index.d.ts"));
const values = Object.keys(await import(entry.fileName.replace(".d.ts", ".js")));
for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(entry))) {
  const [declaration] = unaliased(symbol).declarations;
  const { name } = symbol;
  const bases = ts.isInterfaceDeclaration(declaration) ? (declaration.heritageClauses ?? []).map(textOf).join("") : "";
  print(mentioned.has(declaration), `${values.includes(name) ? "value" : "type"} ${name}${bases}`);
  if (declaration.members) listMembers(name, membersOf(declaration));
  else listMember(name, declaration);
}
for (const [line, used] of lines) console.log(used ? 1 : 0, line);
