// Lists every member of the class library that the package calls.
using System;
using System.Reflection;

static class Members
{
    static void Main()
    {
        Module package = typeof(Realmgen.World).Module;
        foreach (MemberInfo member in References.Of(package))
        {
            if (member.Module == package) continue;
            Type owner = member.DeclaringType;
            MemberInfo declared = owner.IsGenericType ? member.Module.ResolveMember(member.MetadataToken) : member;
            Console.WriteLine(owner.Name + ": " + declared.ToString().Replace("System.", ""));
        }
    }
}
