// usage: Surface (PROGRAM.exe SOURCE.cs)...
// Prints a line for each public part of the package: a 1 if one of the programs uses it, or else a 0, then the part.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

static class Surface
{
    const BindingFlags Declared =
        BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
    static readonly Module Package = typeof(Realmgen.World).Module;
    static readonly HashSet<int> Called = new HashSet<int>();
    static string sources = "";

    static string Short(Type type) => Regex.Replace(type.ToString(), @"(\w+\.)+|`\d", "");
    static void Print(bool used, string line) => Console.WriteLine((used ? "1 " : "0 ") + line);
    static bool Mentioned(string words) => Regex.IsMatch(sources, @"\b" + Regex.Escape(words) + @"\b");

    static void PrintMethod(string name, MethodBase method)
    {
        // The runtime calls overrides such as GetHashCode for the program.
        var function = method as MethodInfo;
        bool used =
            Called.Contains(method.MetadataToken) || function?.GetBaseDefinition().DeclaringType == typeof(object);
        ParameterInfo[] parameters = method.GetParameters();
        string required = string.Join(
            ", ",
            parameters.Where(each => !each.IsOptional).Select(each => $"{Short(each.ParameterType)} {each.Name}"));
        // Reading back what the game itself has set shows nothing.
        bool settable =
            method.Name.StartsWith("get_") && method.DeclaringType.GetMethod("s" + method.Name.Substring(1)) != null;
        Print(
            used || settable,
            $"{(method.IsStatic ? "static " : "")}{name}({required}){(function == null ? "" : ": " + Short(function.ReturnType))}");
        // Each has a line of its own, since a release may add one.
        foreach (ParameterInfo each in parameters.Where(each => each.IsOptional))
            Print(
                Mentioned(each.Name),
                $"{name} may take {Short(each.ParameterType)} {each.Name} = {each.DefaultValue ?? "null"}, in place {each.Position}");
    }

    static void PrintType(Type type)
    {
        string name = Short(type);
        string kind = type.IsEnum        ? "enum of " + Short(Enum.GetUnderlyingType(type))
                      : type.IsValueType ? "struct"
                                         : "class";
        Print(Mentioned(type.Name.Split('`')[0]), $"{name}: {kind}");
        foreach (Type face in type.IsEnum || type.BaseType == typeof(Exception) ? Type.EmptyTypes
                                                                                : type.GetInterfaces())
            Print(true, $"{name} is {Short(face)}");
        foreach (FieldInfo field in type.GetFields(Declared).Where(each => !each.IsSpecialName))
        {
            // A constant is compiled into the program, so only its source shows the use.
            if (field.IsLiteral)
                Print(Mentioned($"{name}.{field.Name}"), $"{name}.{field.Name} = {field.GetRawConstantValue()}");
            else
                Print(Called.Contains(field.MetadataToken), $"{name}.{field.Name}: {Short(field.FieldType)}");
        }
        foreach (ConstructorInfo constructor in type.GetConstructors()) PrintMethod("new " + name, constructor);
        foreach (MethodInfo method in type.GetMethods(Declared)) PrintMethod($"{name}.{method.Name}", method);
    }

    static void Main(string[] args)
    {
        for (int index = 0; index < args.Length; index += 2)
        {
            Module program = Assembly.LoadFrom(args[index]).ManifestModule;
            Called.UnionWith(
                References.Of(program).Where(each => each.Module == Package).Select(each => each.MetadataToken));
            sources += File.ReadAllText(args[index + 1]);
        }
        foreach (Type type in Package.Assembly.GetExportedTypes().OrderBy(each => each.Name, StringComparer.Ordinal))
            PrintType(type);
    }
}
