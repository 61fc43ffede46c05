using System;

namespace Realmgen
{
    public enum ErrorKind
    {
        /// <summary>A setting, an argument or a file is wrong.</summary>
        BadInput = 1,
        /// <summary>The request is well formed, but cannot be met.</summary>
        Impossible = 2,
    }

    /// <summary>The library has refused a call, which has changed nothing.</summary>
    public sealed class RealmgenException : Exception
    {
        public ErrorKind Kind { get; }

        internal RealmgenException(string message, ErrorKind kind) : base(message)
        {
            Kind = kind;
        }
    }
}
