package hugepage

import "golang.org/x/sys/unix"

func advise(memory []byte) {
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // Without them it is only slower.
}
