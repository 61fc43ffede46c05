// ISA-L's igzip is twice as fast as libdeflate, and unlike that it can end a piece so that another may follow.
#include "formats/images/deflate.hpp"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include <cassert>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/function_ref.hpp"

namespace realmgen {
namespace {

constexpr int compression_level = 2;  // The next takes twice the time, and saves one percent on our pictures.

struct Adler {
    void add(std::string_view bytes) {
        sum = isal_adler32(sum, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
        length += bytes.size();
    }

    /// As zlib's adler32_combine().
    void append(Adler next) {
        constexpr std::uint64_t prime = 65521;
        const std::uint64_t low = (sum & 0xFFFF) + prime - 1;
        const std::uint64_t high = (sum >> 16) + (next.sum >> 16) + next.length % prime * low;
        sum = static_cast<std::uint32_t>(high % prime << 16 | (low + (next.sum & 0xFFFF)) % prime);
    }

    std::uint32_t sum = 1;
    std::uint64_t length = 0;
};

/// With no history, igzip hashes its own address in place of the third byte, so that now and then a run gives other
/// bytes. So the first byte goes out as it is, and becomes the history.
void begin_with(char first, isal_zstream& stream, ByteSink packed) {
    constexpr std::string_view stored_block_of_one_byte{"\x00\x01\x00\xFE\xFF", 5};
    packed(stored_block_of_one_byte);
    packed({&first, 1});
    [[maybe_unused]] const int outcome = isal_deflate_set_dict(&stream, reinterpret_cast<std::uint8_t*>(&first), 1);
    assert(outcome == COMP_OK);
}

/// Gives `packed` blocks of deflate that end on a whole byte.
Adler deflate_piece(FunctionRef<void(ByteSink)> produce, bool is_last, ByteSink packed) {
    const auto stream = std::make_unique<isal_zstream>();
    std::vector<std::uint8_t> tables(ISAL_DEF_LVL2_DEFAULT);
    std::vector<std::uint8_t> buffer(1 << 16);
    isal_deflate_init(stream.get());
    stream->level = compression_level;
    stream->level_buf = tables.data();
    stream->level_buf_size = static_cast<std::uint32_t>(tables.size());
    const auto push = [&](std::string_view bytes) {
        // It only reads them.
        stream->next_in = const_cast<std::uint8_t*>(reinterpret_cast<const std::uint8_t*>(bytes.data()));
        stream->avail_in = static_cast<std::uint32_t>(bytes.size());
        do {
            stream->next_out = buffer.data();
            stream->avail_out = static_cast<std::uint32_t>(buffer.size());
            [[maybe_unused]] const int outcome = isal_deflate(stream.get());
            assert(outcome == COMP_OK);
            packed({reinterpret_cast<const char*>(buffer.data()), buffer.size() - stream->avail_out});
        } while (stream->avail_out == 0 || stream->avail_in > 0);
    };
    Adler adler;
    produce([&](std::string_view bytes) {
        if (bytes.empty()) return;
        const bool is_start = adler.length == 0;
        if (is_start) begin_with(bytes.front(), *stream, packed);
        adler.add(bytes);
        push(bytes.substr(is_start ? 1 : 0));
    });
    stream->end_of_stream = is_last ? 1 : 0;
    stream->flush = is_last ? NO_FLUSH : FULL_FLUSH;
    do push("");
    while (stream->internal_state.state != (is_last ? ZSTATE_END : ZSTATE_NEW_HDR));
    return adler;
}

}  // namespace

void deflate_pieces(int count, PieceSource produce, ByteSink packed, const Workers& workers) {
    std::mutex turn;
    std::vector<std::optional<std::pair<std::string, Adler>>> waiting(count);
    int written = 0;
    Adler whole;
    packed("\x78\x01");
    workers.run(count, [&](int piece) {
        std::string bytes;
        const auto keep = [&](std::string_view more) { bytes += more; };
        const Adler adler =
            deflate_piece([&](ByteSink feed) { produce(piece, feed); }, piece + 1 == count, count == 1 ? packed : keep);
        const std::lock_guard lock(turn);
        waiting[piece].emplace(std::move(bytes), adler);
        for (; written < count && waiting[written]; waiting[written++].reset()) {
            packed(waiting[written]->first);
            whole.append(waiting[written]->second);
        }
    });
    const auto byte = [&](int shift) { return static_cast<char>(whole.sum >> shift); };
    packed(std::string{byte(24), byte(16), byte(8), byte(0)});
}

std::uint32_t extend_crc32(std::uint32_t crc, std::string_view bytes) {
    return crc32_gzip_refl(crc, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
}

}  // namespace realmgen
