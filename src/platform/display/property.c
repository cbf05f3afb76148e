#include "platform/display/property.h"

#include <string.h>
#include <xf86drmMode.h>

Property property_find(int fd, uint32_t object, const char *name)
{
    Property found = {};
    drmModeObjectProperties *all = drmModeObjectGetProperties(fd, object, DRM_MODE_OBJECT_ANY);
    for (uint32_t i = 0; all && i < all->count_props && !found.id; i++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, all->props[i]);
        if (property && strcmp(property->name, name) == 0)
            found = (Property){all->props[i], all->prop_values[i]};
        drmModeFreeProperty(property);
    }
    drmModeFreeObjectProperties(all);
    return found;
}

bool property_choice(int fd, uint32_t property, const char *name, uint64_t *value)
{
    bool found = false;
    drmModePropertyRes *details = drmModeGetProperty(fd, property);
    for (int i = 0; details && i < details->count_enums && !found; i++) {
        found = strcmp(details->enums[i].name, name) == 0;
        if (found)
            *value = details->enums[i].value;
    }
    drmModeFreeProperty(details);
    return found;
}

Hash property_blob_hash(int fd, uint32_t object, const char *name)
{
    uint32_t id = (uint32_t)property_find(fd, object, name).value;
    drmModePropertyBlobRes *blob = id ? drmModeGetPropertyBlob(fd, id) : nullptr;
    Hash hash = blob && blob->data ? hash_bytes(HASH_START, blob->data, blob->length) : HASH_START;
    drmModeFreePropertyBlob(blob);
    return hash;
}
