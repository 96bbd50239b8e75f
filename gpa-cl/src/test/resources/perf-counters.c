/* AMD's counter functions with their C signatures. Each checks its arguments, and a value spells out its counter. */
#include <stdint.h>
#include <stdlib.h>

enum { DEVICE = 0xD0, QUEUE = 0x90, BEGUN = 0xB000, ENDED = 0xE000, INVALID = -30 };
typedef struct { uint64_t block, slot, select; int commands; } counter;
typedef struct { uint32_t mode; } clock_input;

counter *clCreatePerfCounterAMD(void *device, uint64_t *properties, int32_t *error) {
  *error = device == (void *)DEVICE ? 0 : INVALID;
  if (*error) return NULL;
  counter *made = calloc(1, sizeof *made);
  for (; properties[0]; properties += 2) {
    if (properties[0] == 3) made->block = properties[1];
    if (properties[0] == 4) made->slot = properties[1];
    if (properties[0] == 5) made->select = properties[1];
  }
  return made;
}

int32_t clReleasePerfCounterAMD(counter *released) {
  free(released);
  return 0;
}

static int32_t enqueue(void *queue, uint32_t count, counter **counters, uint32_t waits, void *list, uintptr_t *event,
                       uintptr_t kind) {
  if (queue != (void *)QUEUE || waits || list) return INVALID;
  for (uint32_t i = 0; i < count; i++) counters[i]->commands++;
  *event = kind + count;
  return 0;
}

int32_t clEnqueueBeginPerfCounterAMD(void *queue, uint32_t count, counter **counters, uint32_t waits, void *list,
                                     uintptr_t *event) {
  return enqueue(queue, count, counters, waits, list, event, BEGUN);
}

int32_t clEnqueueEndPerfCounterAMD(void *queue, uint32_t count, counter **counters, uint32_t waits, void *list,
                                   uintptr_t *event) {
  return enqueue(queue, count, counters, waits, list, event, ENDED);
}

int32_t clGetPerfCounterInfoAMD(counter *asked, uint32_t name, size_t size, uint64_t *value, size_t *written) {
  if (name != 2 || size != sizeof *value || written || asked->commands != 2) return INVALID;
  *value = asked->block << 40 | asked->slot << 20 | asked->select;
  return 0;
}

int32_t clSetDeviceClockModeAMD(void *device, clock_input input, void *output) {
  return device == (void *)DEVICE && input.mode == 2 && !output ? 0 : INVALID;
}
