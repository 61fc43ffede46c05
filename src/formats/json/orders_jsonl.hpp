// Orders as JSON Lines. docs/orders.md describes them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/host.hpp"
#include "formats/json/edits_jsonl.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen {

/// An order as it was written. Names wait until it falls due, since nations and commanders come and go.
struct WrittenOrder {
    int line = 0;
    int hour = 0;           ///< Since the campaign's start.
    bool any_hour = false;  ///< Only its day was given, so a later hour of that day will do.
    Order order{};          ///< Without the ids of `mentions`.
    std::vector<Mention> mentions{};
    std::shared_ptr<const WrittenEdit> edit{};  ///< If the line is an edit. Then `order` means nothing.
};

struct OrdersFile {
    std::vector<WrittenOrder> orders;  ///< From the top down.
    std::vector<std::string> notes;    ///< Of fields that their orders do not use.
};

Result<OrdersFile> read_orders(const std::string& path, const std::vector<TroopType>& types, const Host& host);

/// The same for lines that say the same, wherever they stand and however they are laid out. Saves hold these, so the
/// result for a line must never change.
std::uint64_t fingerprint_of(const WrittenOrder& written);

/// One order that has no time, with its ids.
Result<Order> read_present_order(std::string_view json, const Campaign& campaign);

/// The order with its ids, as the names stand now.
Result<Order> look_up_names(const WrittenOrder& written, const Campaign& campaign);

}  // namespace realmgen
