/* The release that these headers belong to, for C and C++. The build reads its version from here. */
#ifndef REALMGEN_VERSION_H
#define REALMGEN_VERSION_H

#define REALMGEN_VERSION "2.0.0"
#define REALMGEN_VERSION_MAJOR 2
#define REALMGEN_VERSION_MINOR 0
#define REALMGEN_VERSION_PATCH 0

#endif
