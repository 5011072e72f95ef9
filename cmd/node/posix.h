/* What wasi-libc does not declare of the POSIX that the tools and CaDiCaL use. The build includes
 * this ahead of their sources, and posix.c defines it. */
#ifndef NODE_POSIX_H
#define NODE_POSIX_H

#include <__typedef_sigset_t.h>
#include <stdio.h>
#include <sys/types.h>

#ifdef __cplusplus
extern "C" {
#endif

#define SIG_BLOCK 0
#define SIG_SETMASK 2

int sigemptyset(sigset_t *set);
int sigaddset(sigset_t *set, int signal_number);
int pthread_sigmask(int how, const sigset_t *set, sigset_t *before);

int fchmod(int descriptor, mode_t mode);
int fchown(int descriptor, uid_t owner, gid_t group);
int mkstemp(char *path);
char *realpath(const char *path, char *resolved);

FILE *popen(const char *command, const char *mode);
int pclose(FILE *stream);

#ifdef __cplusplus
}
#endif

#endif
