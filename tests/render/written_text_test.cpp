#include "formats/text/written_text.hpp"

#include <gtest/gtest.h>

#include <new>

#include "formats/text/base64.hpp"

namespace realmgen::test {
namespace {

TEST(WrittenText, RunningOutOfMemoryIsNotSwallowed) {
    struct FullBuffer : std::streambuf {
        int_type overflow(int_type /*letter*/) override { throw std::bad_alloc(); }
    } full;
    const auto write = [&](std::ostream& out) {
        out.rdbuf(&full);
        out << "more";
    };
    EXPECT_THROW(text_written_by(write), std::bad_alloc);
}

TEST(WrittenText, Base64IsThatOfRfc4648) {
    for (const auto& [bytes, text] : {std::pair("", ""), {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}})
        EXPECT_EQ(base64_of(bytes), text);
}

}  // namespace
}  // namespace realmgen::test
