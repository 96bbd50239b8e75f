/*
 * A stand-in for AMD's current OpenGL driver for Windows, on a Radeon RX 7900 XTX. It has the calls that hardware
 * counters need, with the habits that public dumps and GPUPerfAPI's source show or allow:
 *
 *  - GL_AMD_performance_monitor is not among the extensions.
 *  - Groups are listed and selected only through the private 2AMD calls, and each record names an instance.
 *  - bytesWritten is never set.
 *  - The clocks can be held 50 times.
 *
 * Each glDrawArrays adds 2^32 + 1000 * counter + instance to every selected counter. Nothing is drawn.
 */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { FIRST_GROUP = 100, MAX_MONITORS = 64, MAX_SELECTED = 1024, MAX_CLOCK_HOLDS = 50 };
enum { GL_INVALID_VALUE = 0x501, GL_INVALID_OPERATION = 0x502 };
enum { GL_VENDOR = 0x1F00, GL_RENDERER = 0x1F01, GL_NUM_EXTENSIONS = 0x821D };
enum { GL_UNSIGNED_INT = 0x1405, GL_UNSIGNED_INT64_AMD = 0x8BC2 };
enum { RESULT_AVAILABLE = 0x8BC4, RESULT_SIZE = 0x8BC5 };

static const struct {
    const char *name;
    int instances, counters, max_active;
} groups[] = {{"GPIN", 1, 9, 9}, {"CPF", 1, 44, 2}, {"TA", 96, 236, 2}, {"GL2C", 24, 259, 4}};

/* Chip id, SIMDs, back ends, SPIs, engines, arrays in each, compute units, PCI id and revision. */
static const uint32_t gpin[] = {77, 192, 24, 6, 6, 2, 96, 0x744C, 0xC8};

struct address {
    uint32_t group, instance, counter;
};

static struct monitor {
    int exists, ended, draws, count;
    struct address selected[MAX_SELECTED];
} monitors[MAX_MONITORS];

static uint32_t running, error;
static int clock_holds;

void *wglGetCurrentContext(void) { return monitors; }

const char *glGetString(uint32_t name) {
    return name == GL_VENDOR     ? "ATI Technologies Inc."
           : name == GL_RENDERER ? "AMD Radeon RX 7900 XTX"
                                 : "4.6.0 Core Profile Context 24.5.1.240502";
}

const char *glGetStringi(uint32_t name, uint32_t index) { return "GL_AMD_pinned_memory"; }

void glGetIntegerv(uint32_t name, int *value) { *value = name == GL_NUM_EXTENSIONS ? 1 : 0; }

uint32_t glGetError(void) {
    uint32_t pending = error;
    error = 0;
    return pending;
}

void glFlush(void) {}

void glFinish(void) {}

void glDrawArrays(uint32_t mode, int first, int count) { monitors[running].draws++; }

void glGetPerfMonitorGroups2AMD(int *count, int room, uint32_t *ids, uint32_t *instances) {
    *count = COUNT(groups);
    for (int i = 0; i < room && i < COUNT(groups); i++) {
        ids[i] = FIRST_GROUP + i;
        instances[i] = groups[i].instances;
    }
}

void glGetPerfMonitorCountersAMD(uint32_t group, int *count, int *max_active, int room, uint32_t *ids) {
    *count = groups[group - FIRST_GROUP].counters;
    *max_active = groups[group - FIRST_GROUP].max_active;
    for (int i = 0; i < room && i < *count; i++) ids[i] = i;
}

void glGetPerfMonitorGroupStringAMD(uint32_t group, int room, int *length, char *text) {
    *length = snprintf(text, room, "%s", groups[group - FIRST_GROUP].name);
}

void glGetPerfMonitorCounterStringAMD(uint32_t group, uint32_t counter, int room, int *length, char *text) {
    *length = snprintf(text, room, "%03u", counter);
}

void glGetPerfMonitorCounterInfoAMD(uint32_t group, uint32_t counter, uint32_t name, uint32_t *type) {
    *type = group == FIRST_GROUP ? GL_UNSIGNED_INT : GL_UNSIGNED_INT64_AMD;
}

void glGenPerfMonitorsAMD(int count, uint32_t *names) {
    for (int name = 1; name < MAX_MONITORS && count > 0; name++) {
        if (!monitors[name].exists) {
            monitors[name] = (struct monitor){.exists = 1};
            names[--count] = name;
        }
    }
}

void glDeletePerfMonitorsAMD(int count, const uint32_t *names) {
    for (int i = 0; i < count; i++) monitors[names[i]].exists = 0;
}

void glSelectPerfMonitorCounters2AMD(uint32_t name, uint8_t enable, uint32_t group, uint32_t instance, int count,
                                     const uint32_t *counters) {
    struct monitor *monitor = &monitors[name];
    if (instance >= groups[group - FIRST_GROUP].instances || monitor->count + count > MAX_SELECTED) {
        error = GL_INVALID_VALUE;
        return;
    }
    monitor->ended = 0;
    for (int i = 0; i < count; i++) {
        struct address address = {group, instance, counters[i]};
        for (int at = monitor->count - 1; at >= 0; at--) {
            if (memcmp(&monitor->selected[at], &address, sizeof address) == 0) {
                monitor->selected[at] = monitor->selected[--monitor->count];
            }
        }
        if (enable) monitor->selected[monitor->count++] = address;
    }
}

void glBeginPerfMonitorAMD(uint32_t name) {
    if (running) {
        error = GL_INVALID_OPERATION;
        return;
    }
    running = name;
    monitors[name].draws = monitors[name].ended = 0;
}

void glEndPerfMonitorAMD(uint32_t name) {
    if (running != name) {
        error = GL_INVALID_OPERATION;
        return;
    }
    running = 0;
    monitors[name].ended = 1;
}

void glGetPerfMonitorCounterDataAMD(uint32_t name, uint32_t question, int room, uint32_t *data, int *bytes_written) {
    const struct monitor *monitor = &monitors[name];
    uint32_t result[5 * MAX_SELECTED];
    int words = 0;
    for (int i = 0; i < monitor->count; i++) {
        struct address address = monitor->selected[i];
        result[words++] = address.group;
        result[words++] = address.instance;
        result[words++] = address.counter;
        if (address.group == FIRST_GROUP) {
            result[words++] = gpin[address.counter];
        } else {
            result[words++] = monitor->draws * (1000 * address.counter + address.instance);
            result[words++] = monitor->draws;
        }
    }
    int bytes = words * sizeof(uint32_t);
    if (question == RESULT_AVAILABLE) {
        *data = monitor->ended;
    } else if (question == RESULT_SIZE) {
        *data = bytes;
    } else if (room >= bytes) {
        memcpy(data, result, bytes);
    }
}

/* Mode 0 restores the clocks. The answer is 1 for done and 0 for failed. */
uint32_t glSetGpaDeviceClockModeAMDX(const uint32_t *mode) { return *mode == 0 || ++clock_holds <= MAX_CLOCK_HOLDS; }
