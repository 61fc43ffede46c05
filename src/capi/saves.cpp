// Worlds and campaigns to and from bytes.
#include "capi/handles.hpp"
#include "realmgen/save.hpp"

using namespace realmgen;
using namespace realmgen::capi;

struct realmgen_bytes {  // NOLINT(readability-identifier-naming)
    std::vector<std::uint8_t> value;
};

namespace {

template <class Handle>
realmgen_status save_handle(const Handle* handle, std::string_view name, const void* own, std::size_t size,
                            realmgen_bytes** bytes, realmgen_error* error) {
    Call call(error);
    if (!call.gives(bytes) || !call.has(handle, name) || !call.array(own, size, "host_data")) return call.status();
    *bytes = new realmgen_bytes{own == nullptr ? save(handle->value)
                                               : save(handle->value, {static_cast<const std::uint8_t*>(own), size})};
    return REALMGEN_OK;
}

}  // namespace

realmgen_status realmgen_world_save(const realmgen_world* world, const void* host_data, size_t host_data_size,
                                    realmgen_bytes** bytes, realmgen_error* error) {
    return save_handle(world, "world", host_data, host_data_size, bytes, error);
}

realmgen_status realmgen_campaign_save(const realmgen_campaign* campaign, const void* host_data, size_t host_data_size,
                                       realmgen_bytes** bytes, realmgen_error* error) {
    return save_handle(campaign, "campaign", host_data, host_data_size, bytes, error);
}

void realmgen_bytes_free(realmgen_bytes* bytes) { delete bytes; }

realmgen_status realmgen_bytes_get(const realmgen_bytes* bytes, const uint8_t** data, size_t* size,
                                   realmgen_error* error) {
    Call call(error);
    if (!call.gives(data) || !call.gives_value(size) || !call.has(bytes, "bytes")) return call.status();
    *data = bytes->value.data();
    *size = bytes->value.size();
    return REALMGEN_OK;
}

realmgen_status realmgen_world_load(const void* data, size_t size, realmgen_world** world, realmgen_error* error) {
    Call call(error);
    if (!call.gives(world) || !call.array(data, size, "data")) return call.status();
    return call.hand_over(load_world({static_cast<const std::uint8_t*>(data), size}), world);
}

realmgen_status realmgen_campaign_load(const void* data, size_t size, realmgen_campaign** campaign,
                                       realmgen_error* error) {
    Call call(error);
    if (!call.gives(campaign) || !call.array(data, size, "data")) return call.status();
    return call.hand_over(load_campaign({static_cast<const std::uint8_t*>(data), size}), campaign);
}

realmgen_status realmgen_campaign_resume(const realmgen_world* world, realmgen_campaign** campaign,
                                         realmgen_error* error) {
    Call call(error);
    if (!call.gives(campaign) || !call.has(world, "world")) return call.status();
    return call.hand_over(resume_campaign(world->value), campaign);
}
