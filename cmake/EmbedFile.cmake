# Run with -P. Writes to OUTPUT a function NAME() that returns the bytes of INPUT.
# One string literal compiles far quicker than a list of numbers, and unlike .incbin it works for WebAssembly.
file(READ ${INPUT} hex HEX)
string(REGEX REPLACE ".." "\\\\x\\0" bytes "${hex}")
file(WRITE ${OUTPUT} "namespace realmgen {
const unsigned char* ${NAME}() {
    static const unsigned char bytes[] = \"${bytes}\";
    return bytes;
}
}
")
