package io.github.gpa4j.vk.internal.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class BoundedQueueTest {
    @Test
    void fullQueueRefusesAndEmptyQueueGivesNull() {
        BoundedQueue<String> queue = new BoundedQueue<>(2);

        assertThat(List.of(queue.offer("a"), queue.offer("b"), queue.offer("c")))
                .containsExactly(true, true, false);
        assertThat(new String[] {queue.poll(), queue.poll(), queue.poll()}).containsExactly("a", "b", null);
    }

    @Test
    @Timeout(120)
    void everyThreadsItemsArriveOnceAndInOrder() {
        int each = 5000;
        BoundedQueue<Integer> queue = new BoundedQueue<>(256);
        IntStream.range(0, 4)
                .forEach(thread -> new Thread(() -> {
                            for (int i = 0; i < each; i++) {
                                while (!queue.offer(thread * each + i)) {
                                    LockSupport.parkNanos(1000);
                                }
                            }
                        })
                        .start());
        List<Integer> taken = new ArrayList<>();
        while (taken.size() < 4 * each && !Thread.currentThread().isInterrupted()) {
            Integer item = queue.poll();
            if (item != null) {
                taken.add(item);
            }
        }

        for (int thread = 0; thread < 4; thread++) {
            int own = thread;
            assertThat(taken.stream().filter(item -> item / each == own).toList())
                    .isEqualTo(IntStream.range(own * each, (own + 1) * each)
                            .boxed()
                            .toList());
        }
    }
}
