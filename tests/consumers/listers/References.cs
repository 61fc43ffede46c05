using System;
using System.Collections.Generic;
using System.Reflection;

static class References
{
    const int FirstMemberReference = 0x0a000001;

    /// <summary>Every member that the module's code refers to by name.</summary>
    public static IEnumerable<MemberInfo> Of(Module module)
    {
        Type[] anyTypes = { typeof(object), typeof(object) };
        for (int token = FirstMemberReference;; ++token)
        {
            MemberInfo member;
            try
            {
                member = module.ResolveMember(token, anyTypes, anyTypes);
            }
            catch (ArgumentOutOfRangeException)
            {
                yield break;
            }
            yield return member;
        }
    }
}
