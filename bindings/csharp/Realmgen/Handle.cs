using System;
using System.Runtime.InteropServices;

namespace Realmgen
{
    /// <summary>Owns any handle of the C API.</summary>
    internal sealed class Handle : SafeHandle
    {
        readonly Action<IntPtr> free;

        public Handle(IntPtr pointer, Action<IntPtr> free) : base(IntPtr.Zero, true)
        {
            this.free = free;
            SetHandle(pointer);
        }

        public long Weight { get; private set; }
        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>Tells the collector of native memory, so that handles which nobody disposes do not pile
        /// up.</summary>
        public void Weigh(long bytes)
        {
            if (bytes <= Weight) return;
            GC.AddMemoryPressure(bytes - Weight);
            Weight = bytes;
        }

        /// <summary>Until the lease ends, neither Dispose nor the collector frees what the handle has lent.</summary>
        public Lease Hold()
        {
            bool held = false;
            DangerousAddRef(ref held);
            return new Lease(this);
        }

        protected override bool ReleaseHandle()
        {
            free(handle);
            if (Weight > 0) GC.RemoveMemoryPressure(Weight);
            return true;
        }

        public struct Lease : IDisposable
        {
            readonly Handle held;

            public Lease(Handle held)
            {
                this.held = held;
            }

            public void Dispose() => held.DangerousRelease();
        }
    }
}
