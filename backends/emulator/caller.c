// All that runs inside qemu-user beside the library: it maps the shared memory, and makes one call for each byte that
// it reads. The host does the rest by such calls, even dlopen and mprotect. See kernel_guards/emulator.py.
#include <dlfcn.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

typedef uint64_t word;
struct call {
  word function, returns_float, result, fault, changed_controls;
  double floats[8];
  word integers[24];
};

// On both CPUs, integers and floats take their own eight registers, and further integers a word of the stack each.
#define EIGHT(a, at) a[at], a[at + 1], a[at + 2], a[at + 3], a[at + 4], a[at + 5], a[at + 6], a[at + 7]
#define TYPES(t) t, t, t, t, t, t, t, t
#define CALL(returned, c)                                                                \
  ((returned(*)(TYPES(double), TYPES(word), TYPES(word), TYPES(word)))c->function)( \
      EIGHT(c->floats, 0), EIGHT(c->integers, 0), EIGHT(c->integers, 8), EIGHT(c->integers, 16))

#ifdef __aarch64__
#define GET_CONTROLS "mrs %0, fpcr"
#define SET_CONTROLS "msr fpcr, %0"
#else
#define GET_CONTROLS "frrm %0"
#define SET_CONTROLS "fsrm %0"
#endif

static struct call *call;
static sigjmp_buf escape;

static void on_fault(int number, siginfo_t *details, void *context) {
  call->fault = 1;
  call->result = (word)details->si_addr;
  siglongjmp(escape, 1);
}

int main(int count, char **arguments) {
  int memory = atoi(arguments[1]), requests = atoi(arguments[2]), replies = atoi(arguments[3]);
  call = mmap(0, lseek(memory, 0, SEEK_END), PROT_READ | PROT_WRITE, MAP_SHARED, memory, 0);
  call->function = (word)dlsym;
  call->result = (word)call;
  sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_NODEFER}, 0);
  for (char byte = 0; write(replies, &byte, 1) == 1 && read(requests, &byte, 1) == 1;) {
    volatile word before, after;
    __asm__ volatile(GET_CONTROLS : "=r"(before));
    if (!sigsetjmp(escape, 0)) {
      if (call->returns_float) call->floats[0] = CALL(double, call);
      else call->result = CALL(word, call);
    }
    __asm__ volatile(GET_CONTROLS : "=r"(after));
    // The host sets this beforehand if a change is to be undone. One that loading the library makes is kept.
    call->changed_controls &= before != after;
    if (call->changed_controls) __asm__ volatile(SET_CONTROLS : : "r"(before));
  }
}
