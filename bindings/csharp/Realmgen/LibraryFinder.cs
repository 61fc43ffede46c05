using System;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Realmgen
{
    /// <summary>.NET seeks a native library beside the assembly that calls it. Godot's editor loads a game's assemblies
    /// from memory, so they have no folder, and only AppContext.BaseDirectory tells where they were built.</summary>
    internal static class LibraryFinder
    {
        /// <summary>Does nothing in any other host. .NET Standard 2.0 lacks these types, hence the
        /// reflection.</summary>
        public static void Bind(Type imports, string name)
        {
            Type loader = Type.GetType("System.Runtime.InteropServices.NativeLibrary");
            Type contexts = Type.GetType("System.Runtime.Loader.AssemblyLoadContext");
            MethodInfo load = loader?.GetMethod("Load", new[] { typeof(string) });
            MethodInfo contextOf = contexts?.GetMethod("GetLoadContext");
            // SetDllImportResolver would be simpler, but an assembly can have only one, and it may be the game's.
            EventInfo notFound = contexts?.GetEvent("ResolvingUnmanagedDll");
            EventInfo unloading = contexts?.GetEvent("Unloading");
            if (load == null || contextOf == null || notFound == null || unloading == null) return;

            string path = Path.Combine(AppContext.BaseDirectory, FileName(name));
            if (imports.Assembly.Location != "" || !File.Exists(path)) return;
            object context = contextOf.Invoke(null, new object[] { imports.Assembly });
            Func<Assembly, string, IntPtr> find = (caller, wanted) =>
                wanted == name ? (IntPtr)load.Invoke(null, new object[] { path }) : IntPtr.Zero;
            notFound.AddEventHandler(context, find);

            // A handler that stayed would keep the editor from unloading the game. Finalizers call the library after it
            // has gone, so every function is bound now.
            Action<object> leave = sender => notFound.RemoveEventHandler(context, find);
            unloading.AddEventHandler(context,
                                      Delegate.CreateDelegate(unloading.EventHandlerType, leave.Target, leave.Method));
            Marshal.PrelinkAll(imports);
        }

        static string FileName(string name)
        {
            if (RuntimeInformation.IsOSPlatform(OSPlatform.Windows)) return name + ".dll";
            return "lib" + name + (RuntimeInformation.IsOSPlatform(OSPlatform.OSX) ? ".dylib" : ".so");
        }
    }
}
