/* Whatever loads as a backup can be restored and reported on, and backed up again. */
#include "fuzz/fuzz.h"
#include "store/backup.h"
#include "store/reports.h"

static void write_input(FILE *out, const void *subject)
{
    const Bytes *input = subject;
    fwrite(input->data, 1, input->length, out);
}

static void restore_and_back_up(const Saved *backup)
{
    static Saved saved;
    saved_init(&saved);
    backup_apply(&saved, backup, false);
    FILE *nowhere = fopen("/dev/null", "we");
    reports_scores(nowhere, &saved, REPORT_FOR_PEOPLE);
    reports_collections(nowhere, &saved, REPORT_AS_CSV);
    reports_days(nowhere, &saved, REPORT_AS_CSV);
    fclose(nowhere);
    static Backup again;
    assert(backup_parse(&again, backup_make(&saved, "/dev/null"), &(Problem){}));
    assert(saved_hash(&again.state.saved, HASH_START) == saved_hash(&saved, HASH_START));
    backup_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* A fuzzer seldom hits a checksum, so its bytes are also tried inside a sound one. */
    Bytes input = fuzz_bytes(data, size);
    Bytes files[] = {checked_file_make("backup", write_input, &input), input};
    for (int i = 0; i < COUNT_OF(files); i++) {
        static Backup backup;
        if (backup_parse(&backup, files[i], &(Problem){}))
            restore_and_back_up(&backup.state.saved);
        backup_free(&backup);
    }
    return 0;
}
