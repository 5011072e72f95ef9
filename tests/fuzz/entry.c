/* What libFuzzer calls. One program serves every target; FUZZ_TARGET names the one to run. */
#include "fuzz/target.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *name = getenv("FUZZ_TARGET");
    fuzz_target_run(name ? name : "detect", (span){(const char *)data, size});
    return 0;
}
